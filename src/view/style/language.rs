//! The languages that the game speaks.

/// The first is for those who ask for none of them.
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
        let mut codes = tags.split([',', ':', ';', ' ']).filter_map(|tag| tag.split(['-', '_', '.']).next());
        codes.find_map(|code| LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code)))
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
