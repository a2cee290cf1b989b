//! The world that a live seat is sent.

use tablenaut_bots::Bot;
use tablenaut_catalog::{GAMES, Luck, Setup, deal, replay};
use tablenaut_core::{Player, Seat};

#[test]
fn a_seat_is_sent_the_same_bytes_whatever_the_secrets_are() {
    for info in GAMES {
        let setup = Setup { game: info.id.into(), players: 3, ..Setup::default() };
        let mut game = deal(&setup, Luck::Seeded(1)).unwrap();
        for _ in 0..40 {
            let seat = game.due().must.first().unwrap();
            game.play(seat, &game.think(seat, Bot::Novice)().unwrap()).unwrap();
        }
        let record = game.record(vec![Player { name: "Ada".into(), bot: None }; 3]);
        let sent = |secrets| {
            let mut twin = replay(&record, usize::MAX).unwrap();
            twin.set_luck(Luck::Seeded(secrets));
            twin.redeal(Seat(2)).unwrap();
            twin.set_luck(Luck::Seeded(0));
            twin.world(Seat(2))
        };
        assert!((2..6).all(|secrets| sent(secrets) == sent(1)), "{}", info.id);
    }
}
