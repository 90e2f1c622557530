//! The requests that a clipboard answers.

use crate::view::shell::{Delivery, Reply, Request};

/// The address of the site that plays links, if the build was given one.
pub fn site() -> Option<&'static str> {
    option_env!("ORBITA_SITE").and_then(bare)
}

fn bare(site: &str) -> Option<&str> {
    site.trim().split('#').next().filter(|site| !site.is_empty())
}

pub trait Clipboard {
    /// Whether it worked.
    fn copy(&mut self, text: &str) -> bool;

    fn paste(&mut self) -> Option<String>;
}

/// The text that a request copies or shares, if it has any.
pub fn text_of(request: &Request) -> Option<String> {
    text_for_site(request, site())
}

fn text_for_site(request: &Request, site: Option<&str>) -> Option<String> {
    let address = |link: &str| site.map_or_else(|| link.into(), |site| format!("{site}#{link}"));
    Some(match request {
        Request::CopyLink(link) => address(link),
        Request::Send { message, link, .. } => format!("{message} {}", address(link)),
        Request::Share { message, link } => format!("{message} {}#{link}", site.unwrap_or_default()),
        Request::BackUp(text) => text.clone(),
        _ => return None,
    })
}

/// Answers any request that is not for a file.
pub fn serve(request: &Request, clipboard: &mut impl Clipboard) -> Option<Reply> {
    let copied = match request {
        Request::Paste => return Some(Reply::Link(clipboard.paste().unwrap_or_default())),
        Request::ReadBackup { from_file: false } => {
            return Some(Reply::Backup(clipboard.paste().unwrap_or_default().into()));
        }
        Request::BackUp(_) => return None,
        Request::Copy(inner) => inner,
        _ => request,
    };
    let text = text_of(copied)?;
    let worked = clipboard.copy(&text);
    Some(Reply::Delivered(copied.clone(), Delivery::by_copy(text, worked)))
}

#[test]
fn a_link_carries_the_site_if_there_is_one() {
    let send =
        Request::Send { game: Default::default(), message: "Your move:".into(), link: "friend/x".into() };
    for site in [" https://example.org/four/", "https://example.org/four/#"] {
        assert_eq!(
            text_for_site(&send, bare(site)).unwrap(),
            "Your move: https://example.org/four/#friend/x"
        );
        assert_eq!(text_for_site(&Request::BackUp("{}".into()), bare(site)).unwrap(), "{}");
    }
    for site in [None, bare("")] {
        assert_eq!(text_for_site(&send, site).unwrap(), "Your move: friend/x");
        assert_eq!(text_for_site(&Request::CopyLink("orbit/b2".into()), site).unwrap(), "orbit/b2");
    }
}
