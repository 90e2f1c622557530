//! The languages that the game speaks.

/// The first is for those who ask for none of them.
pub const LANGUAGES: &[Language] = &[
    Language { code: "en", source: include_str!("../../../assets/locales/en.ftl") },
    Language { code: "it", source: include_str!("../../../assets/locales/it.ftl") },
    Language { code: "es", source: include_str!("../../../assets/locales/es.ftl") },
];

pub struct Language {
    pub code: &'static str,
    /// Its messages, in Fluent's syntax.
    pub source: &'static str,
}

impl Language {
    /// Takes a code, or a whole tag such as `es-MX` or `it_IT.UTF-8`.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// What the language calls itself.
    pub fn name(&self) -> &'static str {
        self.source.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.code)
    }

    /// `en, it, es`
    pub fn codes() -> String {
        LANGUAGES.iter().map(|language| language.code).collect::<Vec<_>>().join(", ")
    }
}
