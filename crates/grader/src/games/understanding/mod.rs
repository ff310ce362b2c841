//! Finding out how a program talks. A [`trial`] types moves, a [`study`] picks the dialogue that
//! explains them best, and the [`evidence`] says whether that is confirmed.

pub mod evidence;
pub mod second_look;
pub mod study;
pub mod trial;
