//! Takes each button and form to its handler.

use super::buttons::Button;
use super::call::{Call, Response};
use super::commands::{
    answer, daily, deck, forget, hint, homework, homework_report, matches, play, practice, puzzle,
    remind, round, settings, spell,
};
use super::{pending, rereading};
use crate::host::{Result, SpellWish};
use crate::locale::phrase;

pub async fn press(call: &Call, id: &str) -> Result<Response> {
    let game = |id| call.host().game(&call.actor, id);
    match Button::from_id(id).ok_or_else(|| phrase!("game-gone"))? {
        Button::Answer(id) => answer::form(call, &*game(id).await?, 0).await,
        Button::AnswerOn(id, page) => answer::form(call, &*game(id).await?, page).await,
        Button::Guess(id) => answer::guess(call, &game(id).await?, 0).await,
        Button::GuessOn(id, page) => answer::guess(call, &game(id).await?, page).await,
        Button::Hint(id) => hint::hint(call, &game(id).await?, 0).await,
        Button::HintOn(id, page) => hint::hint(call, &game(id).await?, page).await,
        Button::RevealOn(id, page) => hint::reveal(call, &game(id).await?, page).await,
        Button::SpellOn(id, page) => spell::open(call, &*game(id).await?, page).await,
        Button::Spell(id, clue) => {
            spell::begin(call, &*game(id).await?, SpellWish::Clue(clue)).await
        }
        Button::SpellFrom(id, clue) => {
            spell::begin(call, &*game(id).await?, SpellWish::From(clue)).await
        }
        Button::SpellClues(id, page) => spell::choose_clue(call, &*game(id).await?, page).await,
        Button::Tile(id, spelt) | Button::Undo(id, spelt) => {
            spell::tap(call, &game(id).await?, spelt).await
        }
        Button::Reveal(id, clue) => spell::reveal(call, &game(id).await?, clue).await,
        Button::GiveUp(id) => play::give_up(call, &game(id).await?).await,
        Button::End(id) => play::end(call, &game(id).await?).await,
        Button::Page(id, page) => {
            call.show_board(&*game(id).await?, page, String::new())
                .await
        }
        Button::Again(id) => play::again(call, &*game(id).await?).await,
        Button::NextLesson(id) => play::next_lesson(call, &*game(id).await?).await,
        Button::Misses(id) => play::practise_misses(call, &*game(id).await?).await,
        Button::Join(id) => matches::join(call, &game(id).await?).await,
        Button::StartMatch(id) => matches::start(call, &game(id).await?).await,
        Button::OwnResult(id) => matches::own_result(call, &game(id).await?).await,
        Button::RoundAnswer(id, clue) => round::form(call, &game(id).await?, clue).await,
        Button::RoundGuess(id, clue) => round::guess(call, &game(id).await?, clue).await,
        Button::RoundSpell(id, clue) => round::spell(call, &game(id).await?, clue, None).await,
        Button::RoundTile(id, spelt) | Button::RoundUndo(id, spelt) => {
            round::spell(call, &game(id).await?, spelt.answer, Some(spelt)).await
        }
        Button::Choose(id, clue, choice) => {
            round::choose(call, &game(id).await?, clue, choice).await
        }
        Button::Play(id) => daily::play(call, id).await,
        Button::Solution(id) => daily::solution(call, id, 0).await,
        Button::SolutionPage(id, page) => daily::solution(call, id, page).await,
        Button::Share(id) => daily::share(call, &game(id).await?).await,
        Button::DailyOff(channel) => daily::stop(call, channel).await,
        Button::ReportPage(id, page) => homework_report::show(call, id, page).await,
        Button::ClassMisses(id) => homework::play_misses(call, id).await,
        Button::Practise(language) => practice::in_language(call, language).await,
        Button::StopReminders => remind::stop(call).await,
        Button::UseServerSettings(channel) => settings::use_servers_settings(call, channel).await,
        Button::Thread(id) => pending::resume(call, id, |_| {}).await,
        Button::Column(id, column) => {
            pending::resume(call, id, |request| request.column = Some(column)).await
        }
        Button::Ways(id) => rereading::ask(call, id).await,
        Button::Way(id, way) => pending::resume(call, id, |request| request.way = Some(way)).await,
        Button::Remake(id, remake) => {
            pending::resume(call, id, |request| remake.apply(request)).await
        }
        Button::Paste(kind, encoding) => {
            pending::submit(call, puzzle::request(call, kind, encoding)).await
        }
        Button::Edit(id) => pending::edit(call, id).await,
        Button::Submit(id) => {
            pending::submit(call, call.host().take_pending(&call.actor, id).await?).await
        }
        Button::DeckPage(id, page) => deck::turn_page(call, id, page).await,
        Button::DeckRemove(id) => deck::remove(call, id).await,
        Button::Forget => forget::confirm(call).await,
        Button::UseMyLanguage => settings::use_own_language(call).await,
    }
}
