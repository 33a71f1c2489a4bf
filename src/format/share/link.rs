//! Links, which open a share code in the game on a web page. A link is the page's address, `#` and the code.

/// The address of a web page that has the game. It begins with `http://` or `https://`, and has no `#`.
#[derive(Debug, PartialEq)]
pub(crate) struct SiteAddress(String);

impl SiteAddress {
    /// Reads an address as people type or paste it: `https://` may be missing, and a code may follow.
    /// Returns `None` if `text` is not an address.
    pub fn parse(text: &str) -> Option<Self> {
        let address = text.split('#').next()?.trim();
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let (scheme, host) = (scheme.to_ascii_lowercase(), rest.split('/').next()?);
        let is_web = matches!(scheme.as_str(), "http" | "https");
        let has_host = host.contains('.') || (address.contains("://") && !host.is_empty());
        let is_one_word = !rest.contains(|c: char| c.is_whitespace() || c.is_control());
        let end = if rest.contains('/') { "" } else { "/" };
        (is_web && has_host && is_one_word).then(|| Self(format!("{scheme}://{rest}{end}")))
    }

    /// Returns the link that opens `code` on this page.
    pub fn link_to(&self, code: &str) -> String {
        format!("{}#{code}", self.0)
    }
}

/// Returns the text after the `#`, if `text` is a link.
pub(crate) fn code_in_link(text: &str) -> Option<&str> {
    let (address, code) = text.split_once('#')?;
    address.contains("://").then_some(code)
}

/// Returns `line` without the addresses of the links in it, because an address may look like a part of a
/// code.
pub(super) fn without_addresses(line: &str) -> String {
    line.split_inclusive(char::is_whitespace).map(|word| code_in_link(word).unwrap_or(word)).collect()
}

#[test]
fn an_address_is_read_as_people_type_it() {
    let link = |text| SiteAddress::parse(text).map(|site| site.link_to("code"));
    for text in ["example.org/game/", " HTTPS://example.org/game/ ", "https://example.org/game/#castle1-a0"] {
        assert_eq!(link(text).as_deref(), Some("https://example.org/game/#code"));
    }
    assert_eq!(link("http://localhost:8000").as_deref(), Some("http://localhost:8000/#code"));
    assert_eq!(["", "castle", "my site.org", "file:///game/", "https://"].map(link), [const { None }; 5]);
}
