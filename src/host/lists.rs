//! Takes in a member's own list, typed or as a file.

use super::{Actor, Error, GameRequest, Host, Origin, Result, Settings};
use crate::locale::phrase;
use crate::upload::{self, Upload};
use crate::vocabulary::Lexicon;
use crate::wordlist::{Hints, Preview, Sheet, WordList};

impl Host {
    pub fn read_typed(&self, actor: &Actor, text: &str) -> Result<Origin> {
        self.admit(actor)?;
        origin_of(Upload::List(Sheet::from_text(text)?))
    }

    /// `download` does not begin until there is room for its bytes.
    pub async fn read_file(
        &self,
        actor: &Actor,
        language: Option<&str>,
        download: impl Future<Output = Result<Vec<u8>>>,
    ) -> Result<Origin> {
        self.admit(actor)?;
        let lexicon = self.lexicon.clone();
        let language = lexicon.languages.find_given(language)?;
        let turn = self.workers.turn(actor).await?;
        let _permit = turn.upload_permit().await?;
        let bytes = download.await?;
        let open = move || upload::open(&bytes, &lexicon, language.as_deref());
        origin_of(turn.run(open).await??)
    }

    /// The ways to read the list of a request that has been carried out.
    pub async fn ways(&self, actor: &Actor, request: &GameRequest) -> Result<Vec<Preview>> {
        self.admit(actor)?;
        let Origin::Sheet(sheet) = request.origin.clone() else {
            return Err(phrase!("draft-gone").into());
        };
        let hints = self.reading_hints(request, &*self.settings_at(&actor.place).await?)?;
        let lexicon = self.lexicon.clone();
        let turn = self.workers.turn(actor).await?;
        Ok(turn.run(move || sheet.read(&lexicon, &hints)).await??.ways)
    }

    pub(super) fn reading_hints(
        &self,
        request: &GameRequest,
        settings: &Settings,
    ) -> Result<Hints> {
        let languages = &self.lexicon.languages;
        Ok(Hints {
            language: languages.find_given(request.language.as_deref())?,
            usual_language: settings.language.as_deref().map(|tag| languages.get(tag)),
            column: request.column,
            way: request.way,
            encoding: request.encoding,
            ..Hints::default()
        })
    }
}

/// A doubt is the member's to settle.
pub(super) fn read_surely(sheet: &Sheet, lexicon: &Lexicon, hints: &Hints) -> Result<WordList> {
    let mut list = sheet.read(lexicon, hints)?;
    if list.likely_ways > 1 {
        list.ways.truncate(list.likely_ways.max(3));
        return Err(Error::Ambiguous(list.ways));
    }
    Ok(list)
}

/// How a member's list was read.
pub struct Read {
    pub preview: Preview,
    pub has_other_ways: bool,
}

impl Read {
    pub(super) fn of(list: &WordList) -> Self {
        Self {
            preview: Preview::new(&list.words),
            has_other_ways: list.ways.len() > 1,
        }
    }
}

fn origin_of(upload: Upload) -> Result<Origin> {
    match upload {
        Upload::List(sheet) if sheet.settings.words_path.is_some() => {
            Err(phrase!("file-names-a-path").into())
        }
        Upload::List(sheet) => Ok(Origin::Sheet(sheet.into())),
        Upload::Puzzle(puzzle) => Ok(Origin::Imported(puzzle.into())),
    }
}
