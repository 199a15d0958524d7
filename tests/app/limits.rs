//! The real program, short of disk or memory.

use std::io::Write;
use std::path::Path;
use std::process::Command;

use image::{ImageFormat, Rgb, RgbImage};
use tempfile::TempDir;

use crate::backup::{added, run};
use crate::support::*;

/// The exit code and standard error of `command FILE` under the shell's `ulimit`.
fn limited(limit: &str, folder: &Path, command: &str, file: &Path) -> (Option<i32>, String) {
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("trap '' XFSZ; ulimit {limit}; exec \"$@\""), "bash"]);
    shell.args([env!("CARGO_BIN_EXE_huarong"), "--data-dir"]).arg(folder).arg(command).arg(file);
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_full_disk_gets_one_plain_line_and_photos_never_block_a_backup() {
    let (folder, scratch) = (fixture("v1"), TempDir::new().unwrap());
    let (photo, file) = (folder.path().join("noise.png"), scratch.path().join("backup.zip"));
    let noise =
        |x: u32, y: u32| Rgb([x * x * y, y * y * x + x, x * y * 7].map(|it| (it % 251) as u8));
    RgbImage::from_fn(200, 200, noise).save(&photo).unwrap();
    assert_eq!(run(folder.path(), "import", &[&photo]).0, 0);

    let (code, said) = limited("-f 0", folder.path(), "export", &file);
    assert!(code == Some(2) && said.lines().count() == 1, "{said}");
    assert!(said.contains("was not written: File too large") && files(scratch.path()).is_empty());

    let (code, said) = limited("-f 20", folder.path(), "export", &file);
    assert!(
        code == Some(2) && said.lines().count() == 1 && said.contains("no room for the photos")
    );
    assert_eq!(run(&scratch.path().join("new"), "import-backup", &[&file]), added(4, 3, 0));

    assert_eq!(run(folder.path(), "export", &[&file]).0, 0);
    let whole = files(scratch.path());
    let (code, said) = limited("-f 20", folder.path(), "export", &file);
    assert!(code == Some(2) && files(scratch.path()) == whole, "a whole backup stays: {said}");
}

#[test]
fn a_long_tail_of_zeros_takes_no_memory() {
    let folder = used_folder();
    let history = std::fs::File::options().write(true).open(folder.path().join("history.jsonl"));
    history.unwrap().set_len(1 << 30).unwrap();
    let (code, said) = limited(MEMORY, folder.path(), "stats", Path::new("--format=csv"));
    assert!(code == Some(0) && said.contains("history.jsonl is damaged"), "{said}");
}

/// Kilobytes: room for the program and a few copies of what is kept, but not for the picture.
const MEMORY: &str = "-d 250000";

#[test]
fn a_png_of_a_200_megapixel_phone_is_imported_in_a_third_of_its_size() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("poster.png");
    let mut encoder = png::Encoder::new(std::fs::File::create(&file).unwrap(), 16_384, 12_288);
    // One bit a pixel in the file, and four bytes once read.
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_palette(&[200, 30, 30, 0, 0, 0][..]);
    encoder.set_trns(&[255, 0][..]);
    let mut writer = encoder.write_header().unwrap();
    let mut rows = writer.stream_writer().unwrap();
    (0..12_288).for_each(|row| rows.write_all(&[if row < 6144 { 0 } else { 255 }; 2048]).unwrap());
    rows.finish().unwrap();
    writer.finish().unwrap();

    assert_eq!(limited(MEMORY, folder.path(), "import", &file), (Some(0), String::new()));
    let copy = image::load_from_memory(&files(&folder.path().join("pictures"))[0].1).unwrap();
    let copy = copy.into_rgb8();
    let near = |y, colour: [u8; 3]| (0..3).all(|it| copy[(99, y)][it].abs_diff(colour[it]) < 4);
    assert!(
        copy.dimensions() == (3072, 2304) && near(1100, [200, 30, 30]) && near(1200, [0xd0; 3])
    );
}

#[test]
fn a_lossless_webp_is_imported_with_room_for_one_copy() {
    let photo = RgbImage::from_pixel(6200, 6200, Rgb([200, 30, 30]));
    // Metadata gives a file the extended header.
    for exif in [Vec::new(), b"II*\0\x08\0\0\0\0\0".to_vec()] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("poster.webp");
        let mut encoder = image_webp::WebPEncoder::new(std::fs::File::create(&file).unwrap());
        encoder.set_exif_metadata(exif);
        encoder.encode(&photo, 6200, 6200, image_webp::ColorType::Rgb8).unwrap();

        assert_eq!(limited(MEMORY, folder.path(), "import", &file), (Some(0), String::new()));
        let copy = image::load_from_memory(&files(&folder.path().join("pictures"))[0].1).unwrap();
        let pixel = copy.into_rgb8()[(3000, 3000)];
        assert!((0..3).all(|it| pixel[it].abs_diff(photo[(0, 0)][it]) < 4), "{pixel:?}");
    }
}

#[test]
fn a_picture_that_has_to_be_held_whole_gets_a_message_if_it_cannot_be() {
    let folder = TempDir::new().unwrap();
    let (gif, jpeg) = (folder.path().join("a.gif"), folder.path().join("a.jpg"));
    RgbImage::new(8, 8).save_with_format(&gif, ImageFormat::Gif).unwrap();
    let mut encoder = jpeg_encoder::Encoder::new_file(&jpeg, 90).unwrap();
    encoder.set_progressive(true);
    encoder.encode(&[0; 192], 8, 8, jpeg_encoder::ColorType::Rgb).unwrap();
    for (file, before_size, side) in [
        (gif, &b"GIF89a"[..], 14_000_u16.to_le_bytes()),
        (jpeg, b"\xff\xc2\0\x11\x08", 14_000_u16.to_be_bytes()),
    ] {
        let mut bytes = std::fs::read(&file).unwrap();
        let at = bytes.windows(before_size.len()).position(|it| it == before_size).unwrap();
        bytes[at + before_size.len()..][..4].copy_from_slice(&[side, side].concat());
        std::fs::write(&file, bytes).unwrap();
        let (code, said) = limited(MEMORY, folder.path(), "import", &file);
        assert!(code == Some(2) && said.contains("not enough memory"), "{said}");
    }
}
