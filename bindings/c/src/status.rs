//! Errors, and the guard that every call runs in.

use marienbad_core::{IllegalMove, ParseError, RuleError, Stopped};
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// How a call went. After anything but `MARIENBAD_OK`, `marienbad_last_error` says why.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum marienbad_status {
    MARIENBAD_OK = 0,
    MARIENBAD_NULL_ARGUMENT = 1,
    MARIENBAD_BAD_ARGUMENT = 2,
    MARIENBAD_ILLEGAL_MOVE = 3,
    /// A fault in the library. The handle can still be freed.
    MARIENBAD_INTERNAL_ERROR = 4,
    /// By `marienbad_effort_cancel`.
    MARIENBAD_CANCELLED = 5,
}

pub(crate) struct Error(pub marienbad_status, pub String);

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self(marienbad_status::MARIENBAD_BAD_ARGUMENT, error.to_string())
    }
}

impl From<RuleError> for Error {
    fn from(error: RuleError) -> Self {
        Self(marienbad_status::MARIENBAD_BAD_ARGUMENT, error.to_string())
    }
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Self {
        Self(marienbad_status::MARIENBAD_ILLEGAL_MOVE, illegal.to_string())
    }
}

impl From<String> for Error {
    fn from(cause: String) -> Self {
        Self(marienbad_status::MARIENBAD_BAD_ARGUMENT, cause)
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self(marienbad_status::MARIENBAD_CANCELLED, format!("No answer: {stopped}."))
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Why this thread's last failed call failed, in words for a player, who counts from 1.
/// The text is the library's, and lasts until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn marienbad_last_error() -> *const c_char {
    LAST_ERROR.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

pub(crate) fn guarded(call: impl FnOnce() -> Result<(), Error>) -> marienbad_status {
    let panicked = |_| {
        Err(Error(marienbad_status::MARIENBAD_INTERNAL_ERROR, "The library has a fault.".into()))
    };
    let Err(Error(status, message)) = catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(panicked)
    else {
        return marienbad_status::MARIENBAD_OK;
    };
    // A thread that is ending has no place for the message.
    let _ = LAST_ERROR.try_with(|last| last.replace(CString::new(message).unwrap_or_default()));
    status
}

/// Text for the caller to free. A NUL, which only a comment can hold, is left out.
pub(crate) fn new_text(text: &str) -> *mut c_char {
    CString::new(text.replace('\0', "")).unwrap_or_default().into_raw()
}

/// Frees text that the library has made for you.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn marienbad_text_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: the caller vouches that `new_text` made it.
        drop(unsafe { CString::from_raw(text) });
    }
}

pub(crate) fn given<T>(pointer: Option<T>, name: &str) -> Result<T, Error> {
    pointer.ok_or_else(|| {
        Error(marienbad_status::MARIENBAD_NULL_ARGUMENT, format!("The argument {name} is null."))
    })
}

/// `text` is null, or ends with a NUL.
pub(crate) unsafe fn parsed<T: std::str::FromStr<Err = ParseError>>(
    text: *const c_char,
    name: &str,
) -> Result<T, Error> {
    let text = given((!text.is_null()).then_some(text), name)?;
    // SAFETY: it is not null, and the caller vouches for the rest.
    Ok(unsafe { CStr::from_ptr(text) }.to_string_lossy().parse()?)
}

#[test]
fn a_panic_becomes_a_status() {
    assert!(matches!(guarded(|| panic!()), marienbad_status::MARIENBAD_INTERNAL_ERROR));
}
