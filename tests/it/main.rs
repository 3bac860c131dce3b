//! Drives the built program from outside: by its command line, and through serenity against the sandbox.

mod alone;
mod answering;
mod browser;
mod channels;
mod command_line;
mod course;
mod crashes;
mod dailies;
mod decks;
mod doctor;
mod fair_points;
mod faults;
mod games;
mod gateway;
mod harness;
mod homework;
mod layers;
mod levels;
mod matches;
mod members;
mod operating;
mod readers;
mod releases;
