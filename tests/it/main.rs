//! Drives the built program from outside: by its command line, and through serenity against the sandbox.

mod browser;
mod command_line;
mod crashes;
mod dailies;
mod decks;
mod fair_points;
mod faults;
mod games;
mod harness;
mod layers;
mod operating;
mod readers;
mod releases;
