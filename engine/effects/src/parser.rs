//! The grammar that all games share.
//!
//! ```text
//! effect   = [cost ":"] sentence {"." sentence}
//! sentence = rule | [trigger] body
//! body     = "if" test choice ["otherwise" body] | choice
//! choice   = ["either"] steps ["or" steps]
//! steps    = step {("and" | "then") step}
//! step     = [selector] phrase ["for each" [count]]
//! ```

use tablenaut_core::words::capitalised;

use crate::pattern::{Found, Matcher};
use crate::scanner::{Mistake, Scanner};
use crate::script::{Effect, Line, Measure, Script, Step, Test, Who};
use crate::{Blanks, Grammar, Language, Phrase};

const MAX_STEPS: usize = 8;
const COMPARED: std::ops::RangeInclusive<u8> = 0..=250;

type Parsed<T = String> = Result<T, Mistake>;

impl<L: Language> Grammar<L> {
    /// An empty cell is an effect that does nothing.
    pub fn read(&self, text: &str) -> Result<Effect<L>, Mistake> {
        let scanner = Scanner::new(text);
        let parser = Parser { grammar: self, scanner, at: 0, steps: 0, knows_rival: false };
        parser.effect().map_err(|mistake| Mistake { message: mistake.message + self.hint(text), ..mistake })
    }

    /// Why no spelling would make a sentence fit this kind of card, if that is so.
    fn hint(&self, text: &str) -> &'static str {
        let opening = text.trim_start().to_lowercase();
        if self.steps.is_empty() {
            " (this kind of card is never played, so it has no steps and can be left empty)"
        } else if self.triggers.is_empty()
            && ["when", "at the "].iter().any(|words| opening.starts_with(words))
        {
            " (this kind of card does not stay in play, so it has no triggers)"
        } else if !self.costs.is_empty() && ["pay ", "spend "].iter().any(|word| opening.starts_with(word)) {
            " (a cost is a step of its own, which ends with a colon)"
        } else {
            ""
        }
    }
}

/// A method that reads a part of a sentence returns its normal spelling.
struct Parser<'a, L: Language> {
    grammar: &'a Grammar<L>,
    scanner: Scanner<'a>,
    at: usize,
    steps: usize,
    knows_rival: bool,
}

fn refuse<T>(message: impl Into<String>) -> Parsed<T> {
    Err(message.into().into())
}

impl<'a, L: Language> Parser<'a, L> {
    fn matcher(&mut self) -> Matcher<'a, '_, L> {
        Matcher { scanner: &mut self.scanner, grammar: self.grammar }
    }

    /// Where a phrase would begin. Until it has a number, its nouns agree with `number`.
    fn start(&self, number: u8) -> Found {
        let blanks = Blanks { number, names: Vec::new() };
        Found { end: self.at, blanks, knows_rival: self.knows_rival, ..Found::default() }
    }

    fn take(&mut self, words: &'a str) -> bool {
        self.scanner.words(self.at, words).map(|end| self.at = end).is_some()
    }

    /// For words that are accepted and never suggested.
    fn take_quietly(&mut self, words: &str) -> bool {
        words
            .split(' ')
            .try_fold(self.at, |at, word| self.scanner.peek(at, word))
            .map(|end| self.at = end)
            .is_some()
    }

    fn take_phrase<T>(&mut self, phrases: &'a [Phrase<T>], number: u8) -> Option<(T, String)> {
        let start = self.start(number);
        let (phrase, found) = self.matcher().longest(phrases, &start)?;
        self.at = found.end;
        Some(((phrase.make)(&found.blanks), found.text))
    }

    fn expect<T>(&self, found: Option<T>) -> Parsed<T> {
        found.ok_or_else(|| self.scanner.mistake())
    }

    /// Runs `read`, and goes back to where it began if that finds nothing.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.at, self.knows_rival);
        let found = read(self);
        if found.is_none() {
            (self.at, self.knows_rival) = before;
        }
        found
    }

    fn take_full_stop(&mut self) -> bool {
        self.take(".") || self.take_quietly(";") || self.scanner.is_end(self.at)
    }

    fn effect(mut self) -> Parsed<Effect<L>> {
        let mut effect = Effect::default();
        let is_nothing = |it: &mut Self| it.take_quietly("nothing happens") && it.take_full_stop();
        self.attempt(|it| (is_nothing(it) && it.scanner.is_end(it.at)).then_some(()));
        let mut opening = self.cost(&mut effect).map(|cost| cost + ": ");
        let mut alone = None;
        while opening.is_some() || !self.scanner.is_end(self.at) {
            let (text, lasts) = match self.rule() {
                Some((phrase, found)) => {
                    let rule = (phrase.make)(&found.blanks);
                    if effect
                        .rules
                        .iter()
                        .any(|other| std::mem::discriminant(other) == std::mem::discriminant(&rule))
                    {
                        return refuse(format!("{:?} repeats a rule that the card has already", found.text));
                    }
                    effect.rules.push(rule);
                    alone = alone.or(phrase.stands_alone.then(|| found.text.clone()));
                    (found.text, true)
                }
                None => self.sentence(&mut effect)?,
            };
            effect
                .sentences
                .push((capitalised(&format!("{}{text}.", opening.take().unwrap_or_default())), lasts));
        }
        match alone.filter(|_| effect.sentences.len() > 1 || effect.cost.is_some()) {
            Some(rule) => refuse(format!("a card that says {rule:?} can say nothing else")),
            None => check(&effect).map(|()| effect),
        }
    }

    fn cost(&mut self, effect: &mut Effect<L>) -> Option<String> {
        let start = self.start(1);
        let costs = &self.grammar.costs;
        let (phrase, found) = self.matcher().longest(costs, &start)?;
        self.at = self.scanner.word(found.end, ":")?;
        let step = step_of(phrase, &found, Who::You);
        effect.cost = Some((step.deed, step.each));
        effect.main.lines.push(Line::Do(step));
        Some(found.text)
    }

    /// A rule is a whole sentence.
    fn rule(&mut self) -> Option<(&'a Phrase<L::Rule>, Found)> {
        self.attempt(|it| {
            let start = it.start(1);
            let rules = &it.grammar.rules;
            let (phrase, found) = it.matcher().longest(rules, &start)?;
            it.at = found.end;
            it.take_full_stop().then_some((phrase, found))
        })
    }

    /// Also returns whether it has a trigger.
    fn sentence(&mut self, effect: &mut Effect<L>) -> Parsed<(String, bool)> {
        let read = match self.take_phrase(&self.grammar.triggers, 1) {
            None => (self.body(&mut effect.main)?, false),
            Some((trigger, words)) => {
                self.take_quietly(":");
                let place =
                    effect.triggered.iter().position(|(own, _)| *own == trigger).unwrap_or_else(|| {
                        effect.triggered.push((trigger, Script::default()));
                        effect.triggered.len() - 1
                    });
                (format!("{words}, {}", self.body(&mut effect.triggered[place].1)?), true)
            }
        };
        let is_over = self.take_full_stop();
        self.expect(is_over.then_some(read))
    }

    fn body(&mut self, script: &mut Script<L>) -> Parsed {
        if !self.take("if") {
            return self.choice(script);
        }
        let found = self.test();
        let (test, condition) = self.expect(found)?;
        self.take_quietly("then");
        let fork = script.lines.len();
        script.lines.push(Line::Skip(0));
        let mut text = format!("if {condition}, {}", self.choice(script)?);
        let mut otherwise = script.lines.len();
        if self
            .attempt(|it| (it.take("otherwise") || it.take_full_stop() && it.take("otherwise")).then_some(()))
            .is_some()
        {
            script.lines.push(Line::Skip(0));
            text = format!("{text}; otherwise, {}", self.body(script)?);
            script.lines[otherwise] = Line::Skip(script.lines.len() as u8);
            otherwise += 1;
        }
        script.lines[fork] = Line::Unless(test, otherwise as u8);
        Ok(text)
    }

    fn choice(&mut self, script: &mut Script<L>) -> Parsed {
        let is_announced = self.take_quietly("either");
        let (steps, first) = self.steps()?;
        if !self.take("or") {
            script.lines.extend(steps);
            return self.expect((!is_announced).then_some(first));
        }
        if script.options.is_some() {
            return refuse(format!(
                "\"or\" after {first:?} begins a second choice, and a card has room for one"
            ));
        }
        let (others, second) = self.steps()?;
        let second_line = script.lines.len() + steps.len() + 2;
        script.lines.push(Line::Choose(second_line as u8));
        script.lines.extend(steps);
        script.lines.push(Line::Skip((second_line + others.len()) as u8));
        script.lines.extend(others);
        script.options = Some([capitalised(&first), capitalised(&second)]);
        Ok(format!("{first}, or {second}"))
    }

    fn steps(&mut self) -> Parsed<(Vec<Line<L>>, String)> {
        let mut lines = Vec::new();
        let mut text = String::new();
        let mut subject = Who::You;
        loop {
            let step = self.step(&mut subject)?;
            text += &step.text;
            lines.push(Line::Do(step));
            text += match (self.take("and"), self.take("then")) {
                (_, true) => ", then ",
                (true, false) => " and ",
                (false, false) => return Ok((lines, text)),
            };
        }
    }

    /// `subject` is that of the step before, which a verb such as "draws" keeps.
    fn step(&mut self, subject: &mut Who) -> Parsed<Step<L>> {
        let phrases = &self.grammar.steps;
        let verbs = || phrases.iter().filter(|phrase| phrase.pattern.starts_with('^'));
        let start = self.start(1);
        let named = self.matcher().selector(start.end, start.knows_rival).and_then(|(who, words, end)| {
            let start = Found { end, is_third_person: true, text: words.into(), ..start.clone() };
            self.matcher().longest(verbs(), &start).map(|found| (who, found))
        });
        let unnamed = named.is_none().then(|| {
            let is_yours = self.scanner.peek(start.end, "you");
            let own = self.matcher().longest(phrases, &start);
            let own =
                own.or_else(|| self.matcher().longest(verbs(), &Found { end: is_yours?, ..start.clone() }))?;
            match own.1.was_third_person && is_yours.is_none() && *subject != Who::You {
                true => Some((
                    *subject,
                    self.matcher().longest(verbs(), &Found { is_third_person: true, ..start })?,
                )),
                false => Some((Who::You, own)),
            }
        });
        let (who, (phrase, found)) = self.expect(named.or(unnamed.flatten()))?;
        *subject = who;
        self.at = found.end;
        self.steps += 1;
        if self.steps > MAX_STEPS {
            return refuse(format!("{:?} is one step too many: a card has {MAX_STEPS} at most", found.text));
        }
        let mut step = step_of(phrase, &found, who);
        self.knows_rival |= step.who == Who::Rival;
        if phrase.pattern.contains('#') && self.take("for each") {
            let (measure, counts_theirs, words) =
                self.count().unwrap_or((Measure::Last, false, String::new()));
            step = Step { per: Some(measure), counts_theirs, ..step };
            step.text = format!("{} for each {words}", step.text).trim_end().into();
        }
        Ok(step)
    }

    /// What follows "for each", and whether it is about the step's own seat.
    fn count(&mut self) -> Option<(Measure<L::Count>, bool, String)> {
        let Grammar { holdings, totals, .. } = self.grammar;
        let held = self.attempt(|it| {
            let whose = [("of your", false), ("of their", true)]
                .into_iter()
                .find(|(words, _)| it.take_quietly(words));
            let (count, noun) = it.take_phrase(holdings, 1)?;
            let (_, theirs) = whose.or_else(|| {
                [("you have", false), ("they have", true)].into_iter().find(|(words, _)| it.take(words))
            })?;
            Some((Measure::Of(count), theirs, format!("{noun} {} have", if theirs { "they" } else { "you" })))
        });
        held.or_else(|| self.take_phrase(totals, 1).map(|(count, noun)| (Measure::Of(count), false, noun)))
    }

    fn test(&mut self) -> Option<(Test<L::Count>, String)> {
        let fact = |measure, holds: bool, words: &str| {
            let (least, most) = if holds { (1, u16::MAX) } else { (0, 0) };
            (Test { measure, who: Who::You, least, most }, words.to_owned())
        };
        if let Some((count, words)) = self.take_phrase(&self.grammar.facts, 1) {
            return Some(fact(Measure::Of(count), true, &words));
        }
        let has_leaders = self.grammar.selectors.iter().any(|&(_, who)| who == Who::Leaders);
        let shared = [
            ("you did not", Measure::Last, false),
            ("you did", Measure::Last, true),
            ("you are not the leader", Measure::Leads, false),
            ("you are the leader", Measure::Leads, true),
        ];
        let known = shared.into_iter().filter(|&(_, measure, _)| has_leaders || measure == Measure::Last);
        let found = known.into_iter().find(|&(words, ..)| self.take(words));
        found
            .map(|(words, measure, holds)| fact(measure, holds, words))
            .or_else(|| self.attempt(Self::comparison))
    }

    fn comparison(&mut self) -> Option<(Test<L::Count>, String)> {
        let Grammar { holdings, totals, .. } = self.grammar;
        let (who, opening, nouns) = if self.take("there are") || self.take_quietly("there is") {
            (Who::You, None, totals)
        } else if self.take("you have") {
            (Who::You, Some("you have".to_owned()), holdings)
        } else {
            let Parser { at, knows_rival, .. } = *self;
            let (who, words, end) = self.matcher().selector(at, knows_rival)?;
            self.at = self.scanner.word(end, "has")?;
            self.knows_rival |= who == Who::Rival;
            (who, Some(format!("{words} has")), holdings)
        };
        let (least, most, number, bound) = if self.take("no") {
            (0, 0, 0, "no".into())
        } else {
            let words = ["at least", "at most"].into_iter().find(|words| self.take(words))?;
            let (number, end) = self.scanner.number(self.at, &COMPARED)?;
            self.at = end;
            let (least, most) =
                if words == "at least" { (number.into(), u16::MAX) } else { (0, number.into()) };
            (least, most, number, format!("{words} {number}"))
        };
        let (count, noun) = self.take_phrase(nouns, number)?;
        let opening = opening.unwrap_or_else(|| format!("there {}", if number == 1 { "is" } else { "are" }));
        Some((Test { measure: Measure::Of(count), who, least, most }, format!("{opening} {bound} {noun}")))
    }
}

fn step_of<L: Language>(phrase: &Phrase<L::Deed>, found: &Found, subject: Who) -> Step<L> {
    let whom = found.whom.or(phrase.is_aimed.then_some(Who::Rival));
    Step {
        deed: (phrase.make)(&found.blanks),
        who: whom.unwrap_or(subject),
        each: found.blanks.number,
        per: None,
        is_targeted: phrase.is_targeted,
        text: found.text.clone(),
        counts_theirs: false,
        spares_user: whom.is_some(),
    }
}

/// What is grammatical, and could still not be played as it reads.
fn check<L: Language>(effect: &Effect<L>) -> Parsed<()> {
    for (_, script) in &effect.triggered {
        let aimed = script.steps().find(|step| step.is_targeted || step.who.is_aimed());
        if aimed.is_some() || script.names(Who::Rival) || script.names(Who::Owner) {
            let words = aimed.map_or("its condition".into(), |step| format!("{:?}", step.text));
            return refuse(format!("{words} needs a move to name its target, and a trigger has none"));
        }
    }
    for script in effect.scripts() {
        let counts_nothing = |line: &&Line<L>| match line {
            Line::Do(step) => step.per == Some(Measure::Last),
            Line::Unless(test, _) => test.measure == Measure::Last,
            _ => false,
        };
        let first_step = script.lines.iter().position(|line| matches!(line, Line::Do(_)));
        if script.lines.iter().take(first_step.map_or(0, |line| line + 1)).any(|line| counts_nothing(&line)) {
            return refuse(
                "\"for each\" and \"if you did\" count what the step before did, and there is none",
            );
        }
        for (place, line) in script.lines.iter().enumerate() {
            let Line::Unless(Test { measure: Measure::Of(count), .. }, _) = *line else { continue };
            let comes_before = |deed| {
                script.lines[..place].iter().any(|it| matches!(it, Line::Do(step) if step.deed == deed))
            };
            if L::earlier_step(count).is_some_and(|deed| !comes_before(deed)) {
                return refuse(
                    "its condition asks about the card that was drawn, and no step before it draws",
                );
            }
        }
    }
    let mut targeted = effect.steps().filter(|step| step.is_targeted);
    match (targeted.next(), targeted.next()) {
        (_, Some(second)) => refuse(format!("{:?} needs a second target, and a move names one", second.text)),
        (Some(step), None) if effect.main.names(Who::Rival) => {
            refuse(format!("{:?} and \"a rival\" each need a target, and a move names one", step.text))
        }
        (None, _) if effect.main.names(Who::Owner) => {
            refuse("\"its owner\" needs a step that names what is owned")
        }
        _ if effect.cost.is_some() && effect.main.lines.len() == 1 && effect.rules.is_empty() => {
            refuse("a cost is paid when the card is played, so it cannot pay for a trigger")
        }
        _ => Ok(()),
    }
}
