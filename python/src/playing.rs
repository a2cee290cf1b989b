//! [`Play`] for any game.

use std::sync::Arc;

use serde_json::{Value, json};
use tablenaut_bots::{Agent, Bot, Situation, Turn};
use tablenaut_catalog::Entry;
use tablenaut_core::words::excerpt;
use tablenaut_core::{Dice, Keyed, Match, Observation, Outcome, Player, Record, Seat, Seats, Silent, Viewer};
use tablenaut_lab::luck;

use crate::edition::Edition;
use crate::play::{Origin, Path, Play, Rules, Step, WAIT};

#[derive(Clone, Copy)]
enum Past<M> {
    Answer(Seat, Option<M>),
    Resample(Seat, u64),
}

pub(crate) struct Playing<G: Entry> {
    edition: Arc<Edition<G>>,
    origin: Origin,
    /// A seed and a game's number.
    deal: [u64; 2],
    state: G::State,
    chance: Keyed,
    dice: Dice,
    /// By seat, with the number of moves made.
    agents: Vec<(Agent<G::Move>, usize)>,
    turn: Turn,
    /// The seat, and whether it may wait.
    asked: Option<(Seat, bool)>,
    legal: Vec<G::Move>,
    past: Vec<Past<G::Move>>,
}

impl<G: Entry> Playing<G> {
    pub(crate) fn dealt(edition: Arc<Edition<G>>, deal: [u64; 2]) -> Self {
        let (mut chance, dice) = luck(deal[0], deal[1]);
        let state = edition.game.start(&mut chance, &mut Silent);
        Playing::new(edition, Origin::Deal, state, deal, (chance, dice))
    }

    pub(crate) fn at(edition: Arc<Edition<G>>, origin: Origin, state: G::State, deal: [u64; 2]) -> Self {
        Playing::new(edition, origin, state, deal, luck(deal[0], deal[1]))
    }

    fn new(
        edition: Arc<Edition<G>>,
        origin: Origin,
        state: G::State,
        deal: [u64; 2],
        (chance, dice): (Keyed, Dice),
    ) -> Self {
        let mut playing = Playing {
            agents: vec![Default::default(); edition.game.players()],
            edition,
            origin,
            deal,
            state,
            chance,
            dice,
            turn: Turn::default(),
            asked: None,
            legal: Vec::new(),
            past: Vec::new(),
        };
        playing.ask();
        playing
    }

    /// Its path and its record no longer lead here afterwards.
    pub(crate) fn jump_to(&mut self, state: &G::State) {
        self.state.clone_from(state);
        self.ask();
    }

    pub(crate) fn may_wait(&self) -> bool {
        self.asked.is_some_and(|(_, may_wait)| may_wait)
    }

    pub(crate) fn allows(&self, mv: G::Move) -> bool {
        self.legal.contains(&mv)
    }

    /// Finds the next seat as a simulation does, passing over one that has no move.
    fn ask(&mut self) {
        let game = &*self.edition.game;
        let due = self.edition.game.due(&self.state);
        self.legal.clear();
        self.asked = loop {
            let Some(seat) = self.turn.next(due, Seats::NONE) else { break None };
            game.list_moves(&self.state, seat, &mut self.legal);
            if !self.legal.is_empty() || due.must.has(seat) {
                break Some((seat, !due.must.has(seat)));
            }
            self.turn.pass(seat);
        };
    }

    fn answer(&mut self, answer: Option<G::Move>) {
        let seat = self.seat().expect("somebody is asked");
        match answer {
            Some(mv) => {
                self.edition.game.play(&mut self.state, seat, mv, &mut self.chance, &mut Silent);
                self.agents[seat.index()].1 += 1;
            }
            None => self.turn.pass(seat),
        }
        self.past.push(Past::Answer(seat, answer));
        self.ask();
    }

    fn allow(&self, answer: Option<G::Move>, text: impl Fn() -> String) -> Result<(), String> {
        let game = &self.edition.game;
        let (seat, may_wait) = self.asked.ok_or("The game is over.")?;
        let rule = match answer {
            None if may_wait => return Ok(()),
            Some(mv) if self.allows(mv) => return Ok(()),
            None => Some("Play waits for this seat, so it must make a move.".into()),
            Some(mv) => game.explain(&self.state, seat, mv),
        };
        let rule = rule.as_deref().unwrap_or("Only a person at a table has that move now.");
        Err(format!("seat {seat} cannot play {:?}: {rule}", text()))
    }
}

impl<G: Entry> Play for Playing<G> {
    fn copy(&self) -> Box<dyn Play> {
        Box::new(Playing {
            edition: self.edition.clone(),
            origin: self.origin.clone(),
            state: self.state.clone(),
            chance: self.chance.clone(),
            dice: self.dice.clone(),
            agents: self.agents.clone(),
            legal: self.legal.clone(),
            past: self.past.clone(),
            ..*self
        })
    }

    fn path(&self) -> Path {
        let step = |past: &Past<G::Move>| match *past {
            Past::Answer(seat, answer) => Step::Act(seat, self.edition.action(answer)),
            Past::Resample(seat, seed) => Step::Resample(seat, seed),
        };
        let steps = self.past.iter().map(step).collect();
        Path { origin: self.origin.clone(), deal: self.deal, steps, asked: self.seat() }
    }

    fn seat(&self) -> Option<Seat> {
        self.asked.map(|(seat, _)| seat)
    }

    fn together(&self) -> Seats {
        match self.asked {
            Some((seat, true)) => Seats::only(seat),
            _ => self.edition.game.due(&self.state).must,
        }
    }

    fn turn_to(&mut self, seat: Seat) -> bool {
        if self.seat() != Some(seat) {
            let game = &self.edition.game;
            let legal = game.legal_for_bots(&self.state, seat);
            if legal.is_empty() {
                return false;
            }
            self.legal = legal;
            self.asked = Some((seat, !game.due(&self.state).must.has(seat)));
        }
        true
    }

    fn window(&self) -> u32 {
        self.edition.game.due(&self.state).window
    }

    fn list_legal(&self, out: &mut Vec<u32>) {
        self.edition.game.notation().index_all(&self.legal, out);
        out.extend(self.may_wait().then(|| self.edition.action(None) as u32));
    }

    fn check(&self, action: usize) -> Result<(), String> {
        self.allow(self.edition.move_at(action), || self.edition.text(action))
    }

    fn parse(&self, text: &str) -> Result<usize, String> {
        let unknown = || format!("{:?} is not a move in {}", excerpt(text), G::INFO.name);
        let answer = if text == WAIT {
            None
        } else {
            Some(self.edition.game.notation().parse(text).ok_or_else(unknown)?)
        };
        self.allow(answer, || text.into()).map(|()| self.edition.action(answer))
    }

    fn act(&mut self, action: usize) {
        self.answer(self.edition.move_at(action));
    }

    fn let_play(&mut self, bot: Bot) -> usize {
        let (seat, may_wait) = self.asked.expect("somebody is asked");
        let situation = Situation::new(&*self.edition.game, &self.state, seat, &self.legal, may_wait);
        let (agent, made) = &mut self.agents[seat.index()];
        let answer = agent.choose(bot, &situation, *made, &mut self.dice);
        self.answer(answer);
        self.edition.action(answer)
    }

    fn suggest(&self, bot: Bot) -> usize {
        let (seat, may_wait) = self.asked.expect("somebody is asked");
        let situation = Situation::new(&*self.edition.game, &self.state, seat, &self.legal, may_wait);
        let (mut agent, made) = self.agents[seat.index()].clone();
        let mut dice = Dice::stream(self.dice.clone().below(1 << 31) as u64, self.past.len() as u64);
        self.edition.action(agent.choose(bot, &situation, made, &mut dice))
    }

    fn label(&self, action: usize) -> String {
        let names: Vec<String> = (0..self.agents.len()).map(|seat| format!("seat {seat}")).collect();
        let described = self.edition.move_at(action).zip(self.seat());
        described.map_or_else(
            || "Let play go on".into(),
            |(mv, seat)| self.edition.game.label(&self.state, seat, mv, &names),
        )
    }

    /// Also reseeds the chance to come, and clears the bots' plans.
    fn resample(&mut self, seat: Seat, seed: u64) {
        (self.chance, self.dice) = luck(seed, 0);
        self.state = self.edition.game.resample(&self.state, seat, &mut self.dice);
        self.agents.iter_mut().for_each(|(agent, _)| *agent = Agent::default());
        self.past.push(Past::Resample(seat, seed));
        let asked = self.seat();
        self.ask();
        asked.map(|asked| self.turn_to(asked));
    }

    fn observe(&self, seat: Seat, out: &mut Observation) {
        self.edition.game.observe(&self.state, seat, out);
    }

    fn view(&self, viewer: Viewer) -> Value {
        json!(self.edition.game.view(&self.state, viewer))
    }

    fn score(&self, seat: Seat) -> i32 {
        self.edition.game.score(&self.state, seat)
    }

    fn margin(&self, seat: Seat) -> i32 {
        self.edition.game.margin(&self.state, seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.edition.game.outcome(&self.state)
    }

    fn reward(&self, seat: Seat) -> f32 {
        let seats = self.edition.game.seats();
        let winners = self.outcome().map(|outcome| outcome.winners);
        let is_draw = !G::INFO.cooperative && seats.len() > 1 && winners == Some(seats);
        winners.filter(|_| !is_draw).map_or(0.0, |winners| if winners.has(seat) { 1.0 } else { -1.0 })
    }

    fn moves(&self) -> usize {
        self.agents.iter().map(|(_, made)| made).sum()
    }

    fn record(&self) -> Result<Record, String> {
        const NO_DEAL: &str = "a resampled state has no record, since no deal leads to it";
        let (mut chance, _) = luck(self.deal[0], self.deal[1]);
        let (mut played, seats) = match &self.origin {
            Origin::Deal => {
                let player = |seat| Player { name: format!("Seat {seat}"), bot: None };
                let played = Match::start(self.edition.game.clone(), &mut chance, &mut Silent);
                (played, (0..self.agents.len()).map(player).collect())
            }
            Origin::Record(record) => (self.edition.replay(record)?, record.seats.clone()),
            Origin::World(_) => return Err(NO_DEAL.into()),
        };
        for past in &self.past {
            match *past {
                Past::Answer(seat, Some(mv)) => {
                    played.play(seat, mv, &mut chance, &mut Silent).map_err(|refusal| refusal.0)?;
                }
                Past::Answer(_, None) => {}
                Past::Resample(..) => return Err(NO_DEAL.into()),
            }
        }
        Ok(played.record(Record { seats, ..self.edition.blank.clone() }))
    }
}
