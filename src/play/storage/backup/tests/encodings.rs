//! A backup that has been opened and saved again in a text editor.

use super::*;

#[test]
fn a_byte_order_mark_and_windows_line_endings_change_nothing_and_utf16_is_named() {
    let old = busy_device();
    let indented = serde_json::to_string_pretty(&serde_json::from_str::<File>(&old.file()).unwrap()).unwrap();
    let marked = format!("\u{feff}{}\r\n", indented.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let restored = |bytes: &[u8]| {
        let new = Device::new();
        Plan::new(&new.store, &Backup::read(bytes).unwrap(), Winner::Device).unwrap().apply().unwrap();
        assert_eq!(new.lines(), old.lines());
        new.contents()
    };
    let clean = restored(old.file().as_bytes());
    assert_eq!(restored(marked.as_bytes()), clean);
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert!(Backup::read(&bytes).is_err_and(|why| why.to_string().contains("another encoding than UTF-8")));
    }
}
