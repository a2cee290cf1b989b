//! A match of any game, spoken to in text and JSON.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use tablenaut_bots::{Agent, Bot, Situation};
use tablenaut_core::words::{excerpt, isolate, list};
use tablenaut_core::{
    BadRecord, Due, Match, Player, Presence, Reach, Record, Refusal, Script, Seat, SeatChange, Silent, Step,
    StepError, Timer, Told, Verdict, Viewer,
};
use tablenaut_packs::{Looks, Reader};
use ts_rs::TS;

use crate::coach::judge;
use crate::luck::Draws;
use crate::{BadSetup, Entry, Judgement, Luck, Setup, Suggestion, Visitor, hint, visit};

#[derive(Debug, Serialize, TS)]
pub struct LegalMove {
    #[serde(rename = "move")]
    pub text: String,
    pub label: String,
    /// The game's own description of the move.
    #[ts(type = "unknown")]
    pub action: Box<RawValue>,
}

impl LegalMove {
    pub(crate) fn new<G: Entry>(
        game: &G,
        state: &G::State,
        seat: Seat,
        mv: G::Move,
        names: &[String],
    ) -> Self {
        LegalMove {
            text: game.notation().text(mv).to_owned(),
            label: game.label(state, seat, mv, names),
            action: json(&game.action(state, seat, mv)),
        }
    }
}

/// A bot's work on one decision, ready for another thread. It gives a move's text, or `None` to pass.
pub type BotJob = Box<dyn FnOnce() -> Option<String> + Send>;

/// The same for a hint.
pub type HintJob = Box<dyn FnOnce() -> Vec<Suggestion> + Send>;

/// [`Match`] without its types. New chance is cryptographic, unless it is given other luck.
pub trait AnyMatch: Send + Sync {
    /// Keyed luck must be set before the first step.
    fn set_luck(&mut self, luck: Luck);
    fn due(&self) -> Due;
    fn timer(&self) -> Option<Timer>;
    fn scores(&self) -> Vec<i32>;
    fn verdict(&self) -> Option<Verdict>;
    fn presence(&self) -> Presence;
    fn change_seat(&mut self, seat: Seat, change: SeatChange) -> Result<(), Refusal>;
    fn content(&self) -> Box<RawValue>;
    fn view(&self, viewer: Viewer) -> Box<RawValue>;
    /// The bytes of a state that agrees with what a seat knows, and depends on nothing else.
    fn world(&self, seat: Seat) -> Vec<u8>;
    /// `names` has a name for each seat.
    fn legal(&self, seat: Seat, names: &[String]) -> Vec<LegalMove>;
    /// The indices of the legal moves: a cheap way to tell whether a seat's decision has changed.
    fn legal_indices(&self, seat: Seat) -> Vec<usize>;
    /// The move that a standing auto-pass would play for this seat now.
    fn pass(&self, seat: Seat) -> Option<String>;
    /// Whether a move must wait while play is held.
    fn advances_play(&self, text: &str) -> bool;
    /// Whether the seat has such a move.
    fn can_advance_play(&self, seat: Seat) -> bool;
    fn check(&self, seat: Seat, text: &str) -> Result<(), Refusal>;
    fn play(&mut self, seat: Seat, text: &str) -> Result<(Step, Reach), Refusal>;
    /// Plays a step's move with the luck that it names, as far as that fits. Returns the step as it came out.
    fn play_with_luck(&mut self, step: &Step) -> Result<(Step, Reach), Refusal>;
    fn expire(&mut self) -> Result<(Step, Reach), Refusal>;
    /// Deals anew all that a seat does not know.
    fn redeal(&mut self, seat: Seat) -> Result<Step, Refusal>;
    fn replay(&mut self, step: &Step) -> Result<Reach, StepError>;
    /// Notes when the last step was made.
    fn stamp(&mut self, ms: u64);
    /// How many steps a record would have.
    fn step_count(&self) -> usize;
    fn can_undo(&self, seat: Seat) -> bool;
    fn undo(&mut self, seat: Seat) -> Result<Reach, Refusal>;
    /// The events since this was last called.
    fn take_events(&mut self) -> Vec<Told<Box<RawValue>>>;
    fn think(&self, seat: Seat, bot: Bot) -> BotJob;
    /// For a seat that must act.
    fn hint(&self, seat: Seat, names: Vec<String>) -> HintJob;
    /// Weighs a seat's `answer` to this position against the best, and against an earlier `mistake`. It takes long.
    fn judge(&self, seat: Seat, answer: &[String], mistake: &[String], names: &[String]) -> Judgement;
    fn record(&self, seats: Vec<Player>) -> Record;
    /// As [`restart`] with this match's own setup, sharing its rules and pack in memory.
    fn sibling(&self, dealt: &[String]) -> Result<Box<dyn AnyMatch>, BadRecord>;
    /// The same, with a new deal.
    fn deal_another(&self, luck: Luck) -> Box<dyn AnyMatch>;
}

/// Deals a new game.
pub fn deal(setup: &Setup, luck: Luck) -> Result<Box<dyn AnyMatch>, BadSetup> {
    struct Deal<'a>(&'a Setup, Luck);

    impl Visitor for Deal<'_> {
        type Output = Result<Box<dyn AnyMatch>, BadSetup>;

        fn visit<G: Entry>(self) -> Self::Output {
            let (game, blank) = self.0.build::<G>()?;
            Ok(Erased::deal(Arc::new(game), Arc::new(blank), self.1))
        }
    }
    visit(&setup.game, Deal(setup, luck))?
}

/// Deals a game again, from the names of what chance picked at set-up.
pub fn restart(setup: &Setup, dealt: &[String]) -> Result<Box<dyn AnyMatch>, BadRecord> {
    struct Restart<'a>(&'a Setup, &'a [String]);

    impl Visitor for Restart<'_> {
        type Output = Result<Box<dyn AnyMatch>, BadRecord>;

        fn visit<G: Entry>(self) -> Self::Output {
            let (game, blank) = self.0.build::<G>()?;
            let mut events = Vec::new();
            let inner = Match::restart(Arc::new(game), self.1, &mut events)?;
            Ok(Box::new(Erased::new(inner, Arc::new(blank), events)))
        }
    }
    visit(&setup.game, Restart(setup, dealt))?
}

/// Plays the first `steps` steps of a record. If that is all of them, its result is checked too.
pub fn replay(record: &Record, steps: usize) -> Result<Box<dyn AnyMatch>, BadRecord> {
    let mut played = restart(&Setup::of(record), &record.setup)?;
    for (step, number) in record.steps.iter().zip(1..).take(steps) {
        played.replay(step).map_err(|cause| BadRecord::Step {
            number,
            cause: format!("seat {}, {:?}: {cause}", step.seat, excerpt(&step.text)),
        })?;
    }
    match (&record.result, played.verdict()) {
        (Some(_), None) if steps >= record.steps.len() => Err(BadRecord::Result(format!(
            "the game is not over after its last step, step {}; if steps were cut on purpose, set result to null",
            record.steps.len()
        ))),
        (Some(stated), Some(reached)) if *stated != reached => Err(BadRecord::Result(format!(
            "the record states {}, but its steps give {}",
            in_words(stated),
            in_words(&reached)
        ))),
        _ => Ok(played),
    }
}

/// Such as "a win for seat 0 with the scores 24 and 10".
fn in_words(Verdict { winners, scores, unfinished }: &Verdict) -> String {
    let seats = list(winners.iter().map(|seat| format!("seat {seat}")), "and");
    let outcome = if winners.is_empty() { "no winner".into() } else { format!("a win for {seats}") };
    let cap = if *unfinished { " at the round cap" } else { "" };
    let noun = if scores.len() == 1 { "score" } else { "scores" };
    format!("{outcome}{cap} with the {noun} {}", list(scores, "and"))
}

type SharedAgent<M> = Arc<Mutex<Agent<M>>>;

struct Erased<G: Entry> {
    inner: Match<G>,
    blank: Arc<Record>,
    events: Vec<Told<G::Event>>,
    draws: Draws,
    /// By seat, once a bot has been asked there.
    agents: [OnceLock<SharedAgent<G::Move>>; Seat::LIMIT],
}

/// Names as they go into a label.
pub(crate) fn isolated(names: &[String]) -> Vec<String> {
    names.iter().map(|name| isolate(name)).collect()
}

pub(crate) fn json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("a game's views and events are plain JSON")
}

impl<G: Entry> Erased<G> {
    fn new(inner: Match<G>, blank: Arc<Record>, events: Vec<Told<G::Event>>) -> Erased<G> {
        Erased { inner, blank, events, draws: Draws::default(), agents: Default::default() }
    }

    fn deal(game: Arc<G>, blank: Arc<Record>, luck: Luck) -> Box<dyn AnyMatch> {
        let mut events = Vec::new();
        let mut draws = Draws::new(luck);
        let inner = Match::start(game, &mut draws.chance(0), &mut events);
        Box::new(Erased { draws, ..Erased::new(inner, blank, events) })
    }

    fn parts(&self) -> (&G, &G::State) {
        (self.inner.game(), self.inner.state())
    }

    fn with_last_step(&self, reach: Reach) -> (Step, Reach) {
        (self.inner.steps().next_back().expect("a step was just played"), reach)
    }
}

impl<G: Entry> AnyMatch for Erased<G> {
    fn set_luck(&mut self, luck: Luck) {
        self.draws = Draws::new(luck);
        if let Some(keyed) = self.draws.keyed() {
            self.inner.game().start(keyed, &mut Silent);
        }
    }

    fn due(&self) -> Due {
        self.inner.game().due(self.inner.state())
    }

    fn timer(&self) -> Option<Timer> {
        self.inner.game().timer(self.inner.state())
    }

    fn scores(&self) -> Vec<i32> {
        self.inner.scores()
    }

    fn verdict(&self) -> Option<Verdict> {
        self.inner.verdict()
    }

    fn presence(&self) -> Presence {
        self.inner.presence()
    }

    fn change_seat(&mut self, seat: Seat, change: SeatChange) -> Result<(), Refusal> {
        self.inner.change_seat(seat, change).map(drop)
    }

    fn content(&self) -> Box<RawValue> {
        #[derive(Serialize)]
        struct Dressed<C> {
            #[serde(flatten)]
            content: C,
            #[serde(skip_serializing_if = "Looks::is_empty")]
            looks: Looks,
        }
        let looks = Reader::of_accepted(&self.blank.pack, G::tables()).looks();
        json(&Dressed { content: self.inner.game().content(), looks })
    }

    fn view(&self, viewer: Viewer) -> Box<RawValue> {
        json(&self.inner.game().view(self.inner.state(), viewer))
    }

    fn world(&self, seat: Seat) -> Vec<u8> {
        let (game, state) = self.parts();
        let world = game.resample(state, seat, &mut self.draws.dice(seat.0, self.inner.moves_by(seat)));
        borsh::to_vec(&world).expect("a state is plain data")
    }

    fn legal(&self, seat: Seat, names: &[String]) -> Vec<LegalMove> {
        let (game, state) = self.parts();
        let names = &isolated(names);
        game.legal(state, seat).into_iter().map(|mv| LegalMove::new(game, state, seat, mv, names)).collect()
    }

    fn legal_indices(&self, seat: Seat) -> Vec<usize> {
        let (game, state) = self.parts();
        game.legal(state, seat).into_iter().filter_map(|mv| game.notation().index(mv)).collect()
    }

    fn pass(&self, seat: Seat) -> Option<String> {
        let (game, state) = self.parts();
        game.pass(state, seat).map(|mv| game.notation().text(mv).to_owned())
    }

    fn advances_play(&self, text: &str) -> bool {
        self.inner.parse(text).is_ok_and(|mv| self.inner.game().advances_play(mv))
    }

    fn can_advance_play(&self, seat: Seat) -> bool {
        let (game, state) = self.parts();
        game.legal(state, seat).into_iter().any(|mv| game.advances_play(mv))
    }

    fn check(&self, seat: Seat, text: &str) -> Result<(), Refusal> {
        self.inner.check(seat, self.inner.parse(text)?)
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<(Step, Reach), Refusal> {
        let mv = self.inner.parse(text)?;
        let picks = self.inner.picks();
        let reach = self.inner.play(seat, mv, &mut self.draws.chance(picks), &mut self.events)?;
        Ok(self.with_last_step(reach))
    }

    fn play_with_luck(&mut self, step: &Step) -> Result<(Step, Reach), Refusal> {
        let mv = self.inner.parse(&step.text)?;
        let luck = &mut Script::new(&step.chance);
        let reach = self.inner.play(step.seat, mv, luck, &mut self.events)?;
        Ok(self.with_last_step(reach))
    }

    fn expire(&mut self) -> Result<(Step, Reach), Refusal> {
        let picks = self.inner.picks();
        let reach = self.inner.expire(&mut self.draws.chance(picks), &mut self.events)?;
        Ok(self.with_last_step(reach))
    }

    fn redeal(&mut self, seat: Seat) -> Result<Step, Refusal> {
        let picks = self.inner.picks();
        let reach = self.inner.redeal(seat, &mut self.draws.chance(picks))?;
        Ok(self.with_last_step(reach).0)
    }

    fn replay(&mut self, step: &Step) -> Result<Reach, StepError> {
        if let Some(keyed) = self.draws.keyed().filter(|_| !step.chance.is_empty()) {
            let mv = self.inner.parse(&step.text)?;
            self.inner.check(step.seat, mv)?;
            self.inner.game().play(&mut self.inner.state().clone(), step.seat, mv, keyed, &mut Silent);
        }
        self.inner.replay(step, &mut self.events)
    }

    fn stamp(&mut self, ms: u64) {
        self.inner.stamp(ms);
    }

    fn step_count(&self) -> usize {
        self.inner.steps().len()
    }

    fn can_undo(&self, seat: Seat) -> bool {
        self.inner.can_undo(seat)
    }

    fn undo(&mut self, seat: Seat) -> Result<Reach, Refusal> {
        self.inner.undo(seat)
    }

    fn take_events(&mut self) -> Vec<Told<Box<RawValue>>> {
        std::mem::take(&mut self.events)
            .into_iter()
            .map(|told| Told { to: told.to, event: json(&told.event) })
            .collect()
    }

    fn think(&self, seat: Seat, bot: Bot) -> BotJob {
        let game = self.inner.game().clone();
        let state = self.inner.state().clone();
        let agent = self.agents[seat.index()].get_or_init(Arc::default).clone();
        let made = self.inner.moves_by(seat);
        let mut dice = self.draws.dice(seat.0, made);
        Box::new(move || {
            let legal = Some(game.legal_for_bots(&state, seat)).filter(|legal| !legal.is_empty())?;
            let situation = Situation::new(&*game, &state, seat, &legal, !game.due(&state).must.has(seat));
            let mut agent = agent.lock().unwrap_or_else(PoisonError::into_inner);
            agent.choose(bot, &situation, made, &mut dice).map(|mv| game.notation().text(mv).to_owned())
        })
    }

    fn hint(&self, seat: Seat, names: Vec<String>) -> HintJob {
        let game = self.inner.game().clone();
        let state = self.inner.state().clone();
        Box::new(move || hint(&*game, &state, seat, &names))
    }

    fn judge(&self, seat: Seat, answer: &[String], mistake: &[String], names: &[String]) -> Judgement {
        let (game, state) = self.parts();
        let parse = |line: &[String]| line.iter().filter_map(|text| game.notation().parse(text)).collect();
        let [answer, mistake]: [Vec<G::Move>; 2] = [answer, mistake].map(parse);
        judge(game, state, seat, &answer, &mistake, names)
    }

    fn record(&self, seats: Vec<Player>) -> Record {
        self.inner.record(Record { seats, ..Record::clone(&self.blank) })
    }

    fn sibling(&self, dealt: &[String]) -> Result<Box<dyn AnyMatch>, BadRecord> {
        let mut events = Vec::new();
        let inner = Match::restart(self.inner.game().clone(), dealt, &mut events)?;
        Ok(Box::new(Erased::new(inner, self.blank.clone(), events)))
    }

    fn deal_another(&self, luck: Luck) -> Box<dyn AnyMatch> {
        Erased::deal(self.inner.game().clone(), self.blank.clone(), luck)
    }
}
