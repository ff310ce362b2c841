//! The shortest host of a `Game`: `cargo run -p marienbad-core --example host`.

use marienbad_core::{Event, Game, Move, Opponent, Preset};
use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Preset::Classroom.position(), Opponent::Perfect);
    let mut lines = io::stdin().lines();
    game.begin();
    while let Some(event) = game.next_event() {
        match event {
            Event::BoardChanged(_) => println!("Rows: {:?}", game.position().rows()),
            Event::MoveWanted(_) => loop {
                println!("Your row and count?");
                let Some(line) = lines.next() else { return Ok(()) };
                match line?.parse::<Move>() {
                    Ok(wanted) => {
                        // After an illegal move the game asks again by itself.
                        if let Err(illegal) = game.play(wanted) {
                            println!("{illegal}");
                        }
                        break;
                    }
                    Err(unreadable) => println!("{unreadable}"),
                }
            },
            Event::Ended(winner) => println!("Player {} wins.", winner.number()),
            _ => {}
        }
    }
    Ok(())
}
