//! Windows gives a windowed program no console, so this attaches to the parent process's console.

#![expect(unsafe_code, reason = "these are calls to the system")]

use windows_sys::{
    Win32::{
        Foundation::INVALID_HANDLE_VALUE,
        System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
            SetStdHandle,
        },
        UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
    },
    w,
};

/// Returns whether anybody can read standard error.
pub fn attach() -> bool {
    // SAFETY: the calls take no pointers, and the only handles passed are those that the system gave.
    unsafe {
        let given =
            |stream| Some(GetStdHandle(stream)).filter(|&it| !it.is_null() && it != INVALID_HANDLE_VALUE);
        let redirected = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, given(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching may replace the standard handles. Put them back, so that `--export > FILE` reaches its
        // file.
        for (stream, handle) in redirected {
            handle.into_iter().for_each(|handle| _ = SetStdHandle(stream, handle));
        }
        given(STD_ERROR_HANDLE).is_some()
    }
}

pub fn show_error(message: &str) {
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), w!("Four in Orbit"), MB_ICONERROR) };
}
