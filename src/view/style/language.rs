//! The languages that the game speaks.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// The first language is the fallback, for players who ask for none of these.
pub const LANGUAGES: &[Language] = &[
    Language { code: "en", source: include_str!("../../../assets/locales/en.ftl") },
    Language { code: "it", source: include_str!("../../../assets/locales/it.ftl") },
    Language { code: "es", source: include_str!("../../../assets/locales/es.ftl") },
    Language { code: "de", source: include_str!("../../../assets/locales/de.ftl") },
    Language { code: "fr", source: include_str!("../../../assets/locales/fr.ftl") },
    Language { code: "pt", source: include_str!("../../../assets/locales/pt.ftl") },
];

pub struct Language {
    pub code: &'static str,
    /// Its messages, in Fluent's syntax.
    pub source: &'static str,
}

impl Language {
    /// Takes a code, a whole tag such as `pt-BR` or `it_IT.UTF-8`, or a list such as `nl, de`.
    pub fn find(tags: &str) -> Option<&'static Self> {
        // What follows a tag's full stop or semicolon is no language, and drops out.
        let wanted = Vec::from_iter(
            tags.split([',', ':', ';', ' ', '.', '@'])
                .filter_map(|tag| tag.parse::<LanguageIdentifier>().ok()),
        );
        let spoken = Vec::from_iter(LANGUAGES.iter().map(Self::id));
        let found = *negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Filtering).first()?;
        LANGUAGES.iter().find(|language| language.id() == *found)
    }

    pub fn id(&self) -> LanguageIdentifier {
        self.code.parse().expect("the tests speak every language")
    }

    /// What the language calls itself.
    pub fn name(&self) -> &'static str {
        self.source.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.code)
    }

    /// Such as `en, it, es`.
    pub fn codes() -> String {
        LANGUAGES.iter().map(|language| language.code).collect::<Vec<_>>().join(", ")
    }
}
