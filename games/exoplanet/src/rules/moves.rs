//! Moves, and how they are written.

use borsh::{BorshDeserialize, BorshSerialize};
use tablenaut_core::{Card, Notation, Vocabulary};

use super::base::{Side, Site};
use super::crew::Member;
use super::options::Variants;
use crate::pack::{Cards, Deed, Levels, Resource, Token, Which};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Draw,
    Give(Card, Member),
    Take(Card, Member),
    /// Beside the pawn. Its cost is paid next.
    Deploy(Card, Side),
    Walk(Site),
    Generate(Resource, Card),
    Repair(Token),
    Switch {
        on: bool,
    },
    /// From a Health Issue. Its cost is paid next.
    Recover(Card),
    Ability(Target),
    /// An Item or a Plan.
    Use(Card, Target),
    /// Finish the actions.
    End,
    /// Let a pause go by.
    Pass,
    /// Give a card up: for a cost, to an Event, or to the hand limit.
    Discard(Card),
    Accept,
    Decline,
    /// Choose the module for an Event's token.
    Place(Site),
    /// Choose which of the foreseen Events comes next.
    Order(Card),
    /// Option 1 or 2 of a card.
    Choose(u8),
    /// A character.
    Pick(Card),
}

/// What an effect is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, BorshSerialize, BorshDeserialize)]
pub enum Target {
    Nothing,
    Supply(Resource),
    Issue(Member, Card),
    Token(Site, Token),
    Pawn(Member, Site),
    Discarded(Card),
}

impl Target {
    /// `amount` for each supply that an effect touches when it has this target.
    pub(crate) fn supplies(self, which: Which, amount: i8) -> Levels {
        if let Target::Supply(chosen) = self { Levels::only(chosen, amount) } else { which.levels(amount) }
    }

    /// Whether a step takes this sort of target.
    pub(crate) fn suits(self, deed: Deed) -> bool {
        match deed {
            Deed::Gain(Which::Any) | Deed::Ration(Which::Any) => matches!(self, Target::Supply(_)),
            Deed::Salvage => matches!(self, Target::Discarded(_)),
            Deed::Ferry => matches!(self, Target::Pawn(..)),
            Deed::Cure => matches!(self, Target::Issue(..)),
            Deed::Repair => matches!(self, Target::Token(..)),
            _ => self == Target::Nothing,
        }
    }
}

pub(crate) fn notation(cards: &Cards, variants: &Variants) -> Notation<Move> {
    let any = Vocabulary::cards(&cards.player.kinds);
    let modules = any.listing(|card| cards.modules.has(card));
    let events = Vocabulary::cards(&cards.events.kinds).listing(|event| cards.events_in_play().has(event));
    let issues = events.listing(|event| cards.events[event].is_issue);
    let members = Vocabulary::numbers(0..variants.crew as u8).map(Member);
    let sites = Vocabulary::numbers(0..=cards.modules.cards().len() as u8).map(Site);
    let resources = Vocabulary::of(Resource::ALL, Resource::name);
    let tokens = Vocabulary::of(Token::ALL, Token::id);
    let sides = Vocabulary::of(Side::ALL, Side::name);
    let yields = resources.and(&any).listing(|(resource, card)| cards.player[card].can_generate(resource));
    let targets = [
        ("", Vocabulary::of([Target::Nothing], |_| "")),
        ("RESOURCE", resources.map(Target::Supply)),
        ("MODULE", modules.map(Target::Discarded)),
        ("MEMBER SITE", members.and(&sites).map(|(member, site)| Target::Pawn(member, site))),
        ("MEMBER ISSUE", members.and(&issues).map(|(member, issue)| Target::Issue(member, issue))),
        ("SITE TOKEN", sites.and(&tokens).map(|(site, token)| Target::Token(site, token))),
    ];
    let deed_of = |card: Card| cards.player[card].power().map(|power| power.deed);
    let usable = any.listing(|card| deed_of(card).is_some());
    let suits_card = |(card, target): (Card, Target)| deed_of(card).is_some_and(|own| target.suits(own));
    let suits_ability = |target: Target| {
        cards.characters.faces().filter_map(|own| own.power).any(|power| target.suits(power.deed))
    };

    let notation = Notation::declare(|moves| {
        moves.plain("draw", Move::Draw);
        moves.add("give CARD MEMBER", &any.and(&members), |(card, to)| Move::Give(card, to));
        moves.add("take CARD MEMBER", &any.and(&members), |(card, from)| Move::Take(card, from));
        moves.add("deploy CARD SIDE", &modules.and(&sides), |(card, side)| Move::Deploy(card, side));
        moves.add("move SITE", &sites, Move::Walk);
        moves.add("generate RESOURCE CARD", &yields, |(resource, card)| Move::Generate(resource, card));
        moves.add("repair TOKEN", &tokens, Move::Repair);
        moves.plain("switch on", Move::Switch { on: true });
        moves.plain("switch off", Move::Switch { on: false });
        moves.add("recover ISSUE", &issues, Move::Recover);
        for (blanks, targets) in &targets {
            moves.add(&format!("ability {blanks}"), &targets.listing(suits_ability), Move::Ability);
            let uses = usable.and(targets).listing(suits_card);
            moves.add(&format!("use CARD {blanks}"), &uses, |(card, target)| Move::Use(card, target));
        }
        moves.plain("end", Move::End);
        moves.plain("pass", Move::Pass);
        moves.add("discard CARD", &any, Move::Discard);
        moves.plain("accept", Move::Accept);
        moves.plain("decline", Move::Decline);
        moves.add("place SITE", &sites, Move::Place);
        moves.add("order EVENT", &events, Move::Order);
    });
    // Ruling 26: these cards can be used without a target where there is none.
    let always_there = [Target::Nothing, Target::Supply(Resource::Oxygen)];
    let may_lack_a_target = |card| !always_there.iter().any(|&target| suits_card((card, target)));
    let does_more = |card: Card| cards.player[card].power().is_some_and(|power| power.does_more);
    let aimless = usable.listing(|card| (variants.idle_moves || does_more(card)) && may_lack_a_target(card));
    notation.then(|moves| {
        moves.add("use CARD", &aimless, |card| Move::Use(card, Target::Nothing));
        moves.add("ability", &targets[0].1.listing(|target| !suits_ability(target)), Move::Ability);
        moves.add("choose OPTION", &Vocabulary::numbers(1..=2).listing(|_| cards.has_choices), Move::Choose);
        let characters = Vocabulary::cards(&cards.characters.kinds);
        moves.add("pick CHARACTER", &characters.listing(|_| variants.picks_characters), Move::Pick);
    })
}
