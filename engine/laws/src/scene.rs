//! A table arranged by hand, for a game's rule tests.

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::Arc;

use serde_json::{Value, json};
use tablenaut_bots::{Bot, Situation, Strategy};
use tablenaut_core::{Chance, Describe, Dice, Reach, Seat, Seats, Source, Told};
use tablenaut_packs::{FromPack, Terms};

/// Picks the named outcomes, and after those always the first. It panics at a name that cannot be picked.
#[derive(Clone, Debug, Default)]
pub struct Rigged(pub VecDeque<String>);

impl Chance for Rigged {
    fn pick<N: Display>(&mut self, _: Source, among: usize, name: impl Fn(usize) -> N) -> usize {
        let Some(wanted) = self.0.pop_front() else { return 0 };
        (0..among).find(|&n| name(n).to_string() == wanted).unwrap_or_else(|| panic!("{wanted} is not there"))
    }
}

/// A game at some point of play. Every step gives a new scene, so a test can try both sides of a rule.
///
/// A game adds its own ways to arrange a state, by an extension trait over [`Scene::with`].
pub struct Scene<G: Describe> {
    pub game: Arc<G>,
    pub state: G::State,
    pub luck: Rigged,
    /// The reach of the last move.
    pub reach: Option<Reach>,
    /// The events since the scene was arranged.
    pub told: Vec<Told<Value>>,
    /// Off for a table that is arranged with fewer pieces than the rules ask for.
    pub is_audited: bool,
}

impl<G: Describe> Clone for Scene<G> {
    fn clone(&self) -> Self {
        let Scene { game, state, luck, told, .. } = self;
        Scene { game: game.clone(), state: state.clone(), luck: luck.clone(), told: told.clone(), ..*self }
    }
}

/// A game with its own pack. `options` reads like `"draw=current colonies=6"`.
pub fn game<G: FromPack>(players: usize, options: &str) -> G {
    game_of_revision(G::INFO.rules, players, options)
}

/// As [`game`], begun under an older rules revision.
pub fn game_of_revision<G: FromPack>(rules: u32, players: usize, options: &str) -> G {
    let terms = Terms { rules, ..Terms::of::<G>(players, options) };
    G::from_pack(&G::default_pack(), &terms).expect("a game accepts its own pack")
}

/// Arranging.
impl<G: Describe> Scene<G> {
    pub fn new(game: G, state: G::State) -> Self {
        let luck = Rigged::default();
        Scene { game: Arc::new(game), state, luck, reach: None, told: Vec::new(), is_audited: true }
    }

    /// A new game, in whose set-up chance picks these names first.
    pub fn dealt(game: G, names: &str) -> Self {
        let state = game.start(&mut Rigged::default(), &mut Vec::new());
        Scene::new(game, state).luck(names).deal()
    }

    pub fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut next = self.clone();
        change(&mut next);
        next
    }

    /// What chance picks next: names with spaces between, or with commas if a name has a space.
    pub fn luck(&self, names: &str) -> Self {
        let names = names.split(if names.contains(',') { ',' } else { ' ' }).map(str::trim);
        self.with(|next| next.luck.0.extend(names.filter(|name| !name.is_empty()).map(String::from)))
    }
}

/// Playing. The state is audited after each step.
impl<G: Describe> Scene<G> {
    #[track_caller]
    pub fn advance(
        &self,
        step: impl FnOnce(&G, &mut G::State, &mut Rigged, &mut Vec<Told<G::Event>>),
    ) -> Self {
        let mut next = self.clone();
        let mut told = Vec::new();
        step(&self.game, &mut next.state, &mut next.luck, &mut told);
        next.told.extend(told.into_iter().map(|told| Told { to: told.to, event: json!(told.event) }));
        if self.is_audited {
            assert_eq!(self.game.audit(&next.state), Ok(()));
        }
        next
    }

    /// Starts afresh, with a real deal.
    #[track_caller]
    pub fn deal(&self) -> Self {
        self.advance(|game, state, luck, told| *state = game.start(luck, told))
    }

    /// Plays legal moves, given with commas between.
    #[track_caller]
    pub fn play(&self, seat: u8, moves: &str) -> Self {
        let mut scene = self.clone();
        for text in moves.split(", ") {
            let mv = scene.allows(seat, text).parse(text);
            let mut reach = None;
            scene = scene.advance(|game, state, luck, told| {
                reach = Some(game.play(state, Seat(seat), mv, luck, told));
            });
            scene.reach = reach;
        }
        scene
    }

    /// As [`Scene::play`], with each move made by the first seat that play waits for.
    #[track_caller]
    pub fn play_on(&self, moves: &str) -> Self {
        let mut scene = self.clone();
        for text in moves.split(", ") {
            scene = scene.play(*scene.must().first().expect("the game is over"), text);
        }
        scene
    }

    #[track_caller]
    pub fn time_up(&self) -> Self {
        assert!(self.game.timer(&self.state).is_some(), "no time limit is running");
        self.advance(|game, state, luck, told| game.expire(state, luck, told))
    }
}

/// Looking.
impl<G: Describe> Scene<G> {
    #[track_caller]
    pub fn parse(&self, text: &str) -> G::Move {
        let Some(mv) = self.game.notation().parse(text) else { panic!("{text:?} is not a move") };
        mv
    }

    fn texts(&self, moves: impl IntoIterator<Item = G::Move>) -> Vec<String> {
        moves.into_iter().map(|mv| self.game.notation().text(mv).into()).collect()
    }

    pub fn legal(&self, seat: u8) -> Vec<String> {
        self.texts(self.game.legal(&self.state, Seat(seat)))
    }

    pub fn legal_for_bots(&self, seat: u8) -> Vec<String> {
        self.texts(self.game.legal_for_bots(&self.state, Seat(seat)))
    }

    /// The rule that a move breaks, which the legal list must agree with.
    #[track_caller]
    pub fn refusal(&self, seat: u8, text: &str) -> Option<String> {
        let mv = self.parse(text);
        let rule = self.game.explain(&self.state, Seat(seat), mv);
        assert_eq!(
            self.game.legal(&self.state, Seat(seat)).contains(&mv),
            rule.is_none(),
            "{text}: {rule:?}"
        );
        rule
    }

    #[track_caller]
    pub fn allows(&self, seat: u8, text: &str) -> &Self {
        assert_eq!(self.refusal(seat, text), None, "seat {seat}: {text}");
        self
    }

    #[track_caller]
    pub fn refuses(&self, seat: u8, text: &str, rule: &str) -> &Self {
        assert_eq!(self.refusal(seat, text).as_deref(), Some(rule), "seat {seat}: {text}");
        self
    }

    /// As [`Scene::refuses`], with a rule that has these words.
    #[track_caller]
    pub fn refuses_for(&self, seat: u8, text: &str, words: &str) -> &Self {
        let Some(rule) = self.refusal(seat, text) else { panic!("seat {seat}: {text} is allowed") };
        assert!(rule.contains(words), "seat {seat}: {text} is refused with: {rule}");
        self
    }

    /// What the client is told of a legal move.
    #[track_caller]
    pub fn action(&self, seat: u8, text: &str) -> Value {
        json!(self.game.action(&self.state, Seat(seat), self.allows(seat, text).parse(text)))
    }

    pub fn must(&self) -> Vec<u8> {
        numbers(self.game.due(&self.state).must)
    }

    pub fn may(&self) -> Vec<u8> {
        numbers(self.game.due(&self.state).may)
    }

    pub fn is_over(&self) -> bool {
        self.winners().is_some()
    }

    /// `None` while the game goes on.
    pub fn winners(&self) -> Option<Vec<u8>> {
        self.game.outcome(&self.state).map(|outcome| numbers(outcome.winners))
    }

    pub fn scores(&self) -> Vec<i32> {
        self.game.seats().iter().map(|seat| self.game.score(&self.state, seat)).collect()
    }

    /// A seat's view, or with `None` a spectator's.
    pub fn view(&self, viewer: impl Into<Option<u8>>) -> Value {
        json!(self.game.view(&self.state, viewer.into().map(Seat)))
    }

    /// The events of one sort that a viewer has been told.
    pub fn heard(&self, viewer: impl Into<Option<u8>>, sort: &str) -> Vec<Value> {
        let viewer = viewer.into().map(Seat);
        let heard = self.told.iter().filter(|told| told.to.includes(viewer) && told.event["is"] == sort);
        heard.map(|told| told.event.clone()).collect()
    }

    /// What a bot plays for a seat that must act.
    pub fn choice(&self, bot: Bot, seat: u8, dice: &mut Dice) -> String
    where
        G: Strategy,
    {
        self.answer(bot, seat, dice).expect("a seat that must act has a move")
    }

    /// What the rules of thumb would play for a seat that can act, or `None` for a pass.
    pub fn novice(&self, seat: u8, dice: &mut Dice) -> Option<String>
    where
        G: Strategy,
    {
        self.answer(Bot::Novice, seat, dice)
    }

    /// The same for any bot.
    pub fn answer(&self, bot: Bot, seat: u8, dice: &mut Dice) -> Option<String>
    where
        G: Strategy,
    {
        let game = &*self.game;
        let seat = Seat(seat);
        let legal = game.legal_for_bots(&self.state, seat);
        let optional = !game.due(&self.state).must.has(seat);
        self.texts(bot.choose(&Situation::new(game, &self.state, seat, &legal, optional), dice)).pop()
    }
}

fn numbers(seats: Seats) -> Vec<u8> {
    seats.iter().map(|seat| seat.0).collect()
}
