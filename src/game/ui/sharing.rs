//! Copying a share code (a level, pack or reply, encoded as text), and telling the user what was copied.
//!
//! If the address of the game's web page is known, a link to that page is copied instead of the bare code.

use bevy::prelude::*;

use super::Notice;
use crate::format::share::{MAX_CHAT_MESSAGE_CHARS, SiteAddress};
use crate::game::platform::{Clipboard, PageAddress, Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_share_code);
}

/// Puts a share code on the clipboard.
#[derive(Event, Clone)]
pub struct CopyShareCode(pub String, pub SharedThing);

/// What a share code holds.
#[derive(Clone)]
pub enum SharedThing {
    Level,
    /// A level with the player's winning route.
    WonLevel,
    /// A level with the route that its designer intends.
    DesignedLevel,
    /// A pack, with the words that say how many levels it has and which edition it is.
    Pack(String),
    Reply,
}

fn copy_share_code(
    copy: On<CopyShareCode>,
    page: Option<Res<PageAddress>>,
    preferences: Res<Preferences>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let CopyShareCode(code, thing) = copy.event();
    let address = page.as_ref().map_or(&preferences.site_address, |page| &page.0);
    let link = SiteAddress::parse(address).map(|site| site.link_to(code));
    let text = link.as_ref().unwrap_or(code);
    commands.trigger(Notice::toast(copied_message(thing, link.is_some(), text.len())));
    clipboard.write(text.clone());
}

fn copied_message(thing: &SharedThing, is_link: bool, length: usize) -> String {
    let (name, noun) = if is_link { ("Link", "link") } else { ("Share code", "code") };
    let next_step = if is_link { "It opens in a browser." } else { "Paste it on the title screen to play." };
    match thing {
        // The editor has asked about the length of a pack's code already.
        SharedThing::Pack(contents) => {
            format!("Copied {contents} as one {noun} of {length} characters. {next_step}")
        }
        _ if length > MAX_CHAT_MESSAGE_CHARS => format!(
            "Copied. The {noun} has {length} characters, and chat programs may cut it off after \
             {MAX_CHAT_MESSAGE_CHARS}. Paste it into a text file, and send the file."
        ),
        SharedThing::Level => format!("{name} copied. {next_step}"),
        SharedThing::WonLevel => {
            format!("{name} copied, with your score to beat. Your route stays hidden until they finish.")
        }
        SharedThing::DesignedLevel => format!("{name} copied, with the intended route's score to beat."),
        SharedThing::Reply if is_link => "Reply copied. Send the link to the designer.".to_owned(),
        SharedThing::Reply => "Reply copied. Send it to the designer, who pastes it in the game.".to_owned(),
    }
}

impl CopyShareCode {
    /// Creates the event for the `code` of a level, which may hold the player's winning route.
    pub fn played_level(code: String, has_route: bool) -> Self {
        Self(code, if has_route { SharedThing::WonLevel } else { SharedThing::Level })
    }
}
