//! Takes in a member's own list, typed or as a file.

use super::{Actor, GameRequest, Host, Origin, Result, Settings};
use crate::locale::phrase;
use crate::upload::{self, Upload};
use crate::wordlist::{Hints, Sheet};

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
            encoding: request.encoding,
        })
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
