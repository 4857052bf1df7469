//! On Windows, a double click gives a program a console that vanishes when the program ends.
#![allow(unsafe_code)]

use std::io::{self, IsTerminal};

use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::w;

/// After a double click, shows the message in a box and waits until that is closed.
pub fn show_error_box(message: &str) {
    if !was_double_clicked() {
        return;
    }
    let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
    let style = MB_ICONERROR | MB_SETFOREGROUND;
    // SAFETY: both strings end with a zero and outlive the call, and a box needs no owner.
    unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), w!("segitiga"), style) };
}

/// Whether the program is alone in its console. Started from a shell, it shares the shell's.
fn was_double_clicked() -> bool {
    let mut ids = [0; 2];
    // SAFETY: the list has room for the two ids that it is said to have.
    let programs = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) };
    programs == 1 && io::stderr().is_terminal()
}
