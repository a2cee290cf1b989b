//! Laws of knowledge: what leaves the engine for a viewer depends only on what that viewer may know.

use serde::Serialize;
use serde_json::{Value, json};
use tablenaut_bots::Bot;
use tablenaut_core::{Observation, Reach, Seat, Told, Viewer};

use crate::Playable;
use crate::law::{Held, Law};
use crate::luck::Perturbed;
use crate::moves::Explanations;
use crate::trial::{Transition, Trial, choice, rehearse};

impl<G: Playable> Trial<'_, G> {
    /// The first thing by which a viewer could tell two states apart.
    fn difference(&self, [a, b]: [&G::State; 2], viewer: Viewer) -> Option<&'static str> {
        let game = self.game;
        let observed = |state, seat| {
            let mut observation = Observation::default();
            game.observe(state, seat, &mut observation);
            observation
        };
        let differences = [
            (game.view(a, viewer) != game.view(b, viewer), "view"),
            (
                viewer.is_some_and(|seat| observed(a, seat).values() != observed(b, seat).values()),
                "observation",
            ),
            (game.due(a) != game.due(b), "due"),
            (game.timer(a) != game.timer(b), "timer"),
            (self.seats().any(|seat| game.score(a, seat) != game.score(b, seat)), "scores"),
            (viewer.is_some_and(|seat| game.legal(a, seat) != game.legal(b, seat)), "legal list"),
            (
                viewer.is_some_and(|seat| game.legal_for_bots(a, seat) != game.legal_for_bots(b, seat)),
                "legal list for bots",
            ),
        ];
        differences.into_iter().find(|&(differs, _)| differs).map(|(_, what)| what)
    }

    /// If a seat cannot tell the present state from `twin`, resampling must deal it the same worlds from both.
    fn check_forgetting(&mut self, twin: &G::State, seat: Seat, origin: &str) -> Held {
        let luck = self.dice.fork();
        let [a, b] =
            [self.played.state(), twin].map(|state| self.game.resample(state, seat, &mut luck.clone()));
        let detail = || format!("seat {seat} cannot tell this state from {origin}, but resampling can");
        self.tally.require(Law::Forgetting, a == b, detail)
    }

    pub(crate) fn check_resampling(&mut self, seat: Seat, explanations: &Explanations<G>) -> Held {
        let game = self.game;
        let state = self.played.state();
        let world = game.resample(state, seat, &mut self.dice);
        let unsound = |cause| format!("a world for seat {seat} is unsound: {cause}");
        self.tally.require_ok(Law::Resampling, game.audit(&world).map_err(unsound))?;
        let sent = borsh::to_vec(&world).and_then(|bytes| borsh::from_slice::<G::State>(&bytes));
        let is_whole = sent.is_ok_and(|sent| sent == world);
        self.tally.require(Law::Resampling, is_whole, || "a world does not survive as bytes".into())?;

        let legal = game.legal_for_bots(state, seat);
        let dice_of_bots = self.dice.fork();
        let chosen = |state, bot| choice(game, state, seat, &legal, bot, &mut dice_of_bots.clone());
        let changed = self.difference([state, &world], Some(seat)).map(String::from).or_else(|| {
            let explained = explanations.iter().find(|(mv, rule)| game.explain(&world, seat, *mv) != *rule);
            let bot =
                [Bot::Random, Bot::Novice].into_iter().find(|&bot| chosen(state, bot) != chosen(&world, bot));
            let explained = explained.map(|&(mv, _)| format!("explanation of {mv:?}"));
            explained.or(bot.map(|bot| format!("choice of the {bot} bot")))
        });
        let detail = |what| format!("resampling for seat {seat} changes the {what}");
        self.tally.require_ok(Law::Resampling, changed.map(detail).map_or(Ok(()), Err))?;
        self.check_forgetting(&world, seat, "a resampled one")
    }

    /// Plays a step again with one pick of chance changed. A `resample` that merely copies the state passes every
    /// other test, but fails this one as soon as a seat does not notice the change.
    pub(crate) fn check_other_luck(&mut self, step: &Transition<G>) -> Held {
        if step.picks == 0 {
            return Ok(());
        }
        let mut chance = Perturbed { dice: step.luck.clone(), after: Some(self.dice.below(step.picks)) };
        let mut told = Vec::new();
        let (twin, _) = rehearse(self.game, &step.before, (step.seat, step.mv), &mut chance, &mut told);
        let seat = Seat(self.dice.below(self.game.players()) as u8);
        let unnoticed = twin != *self.played.state()
            && heard(&told, Some(seat)).eq(heard(&step.told, Some(seat)))
            && self.difference([self.played.state(), &twin], Some(seat)).is_none();
        if unnoticed {
            self.check_forgetting(&twin, seat, "one with other luck in the last step")
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_privacy(&mut self, step: &Transition<G>) -> Held {
        if step.reach != Reach::Private {
            return Ok(());
        }
        for viewer in self.viewers().filter(|&viewer| viewer != Some(step.seat)) {
            let told = heard(&step.told, viewer).next().map(|_| "events");
            let changed = told.or_else(|| self.difference([&step.before, self.played.state()], viewer));
            let detail = |what| format!("{} can tell the private move by its {what}", name(viewer));
            self.tally.require_ok(Law::Privacy, changed.map(detail).map_or(Ok(()), Err))?;
            if let Some(seat) = viewer {
                self.check_forgetting(&step.before, seat, "the one before the private move")?;
            }
        }
        Ok(())
    }

    /// A card that an event names must be in its viewer's view, before the step or after it.
    pub(crate) fn check_discretion(&mut self, before: Option<&G::State>, told: &[Told<G::Event>]) -> Held {
        for viewer in self.viewers() {
            let mut unseen: Vec<String> = heard(told, viewer).flat_map(strings).collect();
            unseen.retain(|text| self.offered.has(text));
            if unseen.is_empty() {
                continue;
            }
            for state in [self.played.state()].into_iter().chain(before) {
                if !unseen.is_empty() {
                    let shown = strings(&self.game.view(state, viewer));
                    unseen.retain(|card| !shown.contains(card));
                }
            }
            let detail = || format!("{} is told of {unseen:?}, but never sees that", name(viewer));
            self.tally.require(Law::Discretion, unseen.is_empty(), detail)?;
        }
        Ok(())
    }
}

fn heard<E>(told: &[Told<E>], viewer: Viewer) -> impl Iterator<Item = &E> {
    told.iter().filter(move |told| told.to.includes(viewer)).map(|told| &told.event)
}

fn name(viewer: Viewer) -> String {
    viewer.map_or("a spectator".into(), |seat| format!("seat {seat}"))
}

/// Every string value in something's JSON.
fn strings(value: &impl Serialize) -> Vec<String> {
    let mut open = vec![json!(value)];
    let mut found = Vec::new();
    while let Some(value) = open.pop() {
        match value {
            Value::String(text) => found.push(text),
            Value::Array(items) => open.extend(items),
            Value::Object(fields) => open.extend(fields.into_iter().map(|(_, value)| value)),
            _ => {}
        }
    }
    found
}
