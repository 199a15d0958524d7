//! `huarong import`, on files made here and on published ones.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use tempfile::TempDir;

use crate::cli::run;
use crate::support::*;

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp];

/// The stored copy of `bytes`, imported under a name that says nothing true, or the complaint.
fn import(bytes: &[u8]) -> Result<Vec<u8>, String> {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("假期 照片.txt");
    std::fs::write(&file, bytes).unwrap();
    import_file(folder.path(), &file)
}

fn import_file(folder: &Path, file: &Path) -> Result<Vec<u8>, String> {
    match run(&["--data-dir", folder.to_str().unwrap(), "import", file.to_str().unwrap()], "") {
        (0, copy, _) => Ok(std::fs::read(copy.trim_end()).unwrap()),
        (2, printed, complaint) if printed.is_empty() && !complaint.contains("panicked") => {
            Err(complaint)
        }
        other => panic!("{other:?}"),
    }
}

fn pixels(copy: &[u8]) -> RgbImage {
    image::load_from_memory(copy).unwrap().into_rgb8()
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn ramp() -> RgbImage {
    RgbImage::from_fn(64, 32, |x, y| Rgb([x as u8 * 4, y as u8 * 8, 90]))
}

/// The mean difference, out of 255.
fn difference(a: &RgbImage, b: &RgbImage) -> usize {
    assert_eq!(a.dimensions(), b.dimensions());
    a.iter().zip(b.iter()).map(|(a, &b)| usize::from(a.abs_diff(b))).sum::<usize>() / a.len()
}

#[test]
fn every_format_is_read_by_its_content() {
    for format in FORMATS {
        assert!(
            difference(&pixels(&import(&encoded(ramp(), format)).unwrap()), &ramp()) < 6,
            "{format:?}"
        );
    }
}

#[test]
fn a_photo_is_turned_upright_and_loses_its_metadata() {
    let mut exif =
        b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".to_vec();
    exif.extend(b"GPS 48.85N");
    let jpeg = encoded(ramp(), ImageFormat::Jpeg);
    let copy = import(
        &[
            &jpeg[..2],
            &[0xff, 0xe1, 0, exif.len() as u8 + 2],
            &exif,
            &jpeg[2..],
            b"a motion photo's video",
        ]
        .concat(),
    )
    .unwrap();
    assert!(difference(&pixels(&copy), &image::imageops::rotate90(&ramp())) < 4);
    assert!(!copy.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"GPS "));
}

#[test]
fn transparency_lies_on_grey_and_a_large_picture_is_shrunk_uncropped() {
    let strip =
        RgbaImage::from_fn(6144, 4, |x, _| Rgba([255, 0, 0, if x < 6100 { 0 } else { 255 }]));
    let copy = pixels(&import(&encoded(strip, ImageFormat::Png)).unwrap());
    assert_eq!(
        (copy.dimensions(), copy[(0, 0)].0, copy[(3071, 1)].0),
        ((3072, 2), [0xd0; 3], [255, 0, 0])
    );
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for format in FORMATS {
        let whole = encoded(ramp(), format);
        for length in [14, 30, whole.len() / 2, whole.len() * 9 / 10] {
            let complaint = import(&whole[..length]).expect_err("a refusal");
            assert!(complaint.contains("cut short"), "{format:?} at {length}: {complaint}");
        }
    }
}

#[test]
fn a_jpeg_needs_every_pixel_but_no_end_marker() {
    for (progressive, restarts) in [(false, 0), (false, 4), (true, 0)] {
        let mut whole = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut whole, 90);
        encoder.set_progressive(progressive);
        encoder.set_restart_interval(restarts);
        encoder.encode(&ramp(), 64, 32, jpeg_encoder::ColorType::Rgb).unwrap();
        let (copy, end) = (import(&whole).unwrap(), whole.len() - 2);
        for trailer in [&b""[..], b"\0\0\x01\nImage_UTC_Data\xff\xcd\x7f\xff\xda\xff\xd9SEFT"] {
            assert_eq!(import(&[&whole[..end], trailer].concat()).as_ref(), Ok(&copy));
        }
        // A progressive file that ends in good order is only coarser for what it lacks.
        let marker = if progressive { &whole[..0] } else { &whole[end..] };
        for (lacking, ending) in [(3, &whole[..0]), (3, marker), (40, &whole[..0])] {
            let complaint =
                import(&[&whole[..end - lacking], ending].concat()).map(drop).unwrap_err();
            assert!(complaint.contains("cut short"), "{complaint}");
        }
    }
}

#[test]
fn a_long_panorama_is_shrunk_as_it_is_decoded_and_still_needs_every_pixel() {
    let strip = |width, height| {
        RgbImage::from_fn(width, height, |x, _| Rgb([(x * 255 / width) as u8, 90, 200]))
    };
    for times in [2, 5, 9] {
        let whole = encoded(strip(3072 * times, 8 * times), ImageFormat::Jpeg);
        assert!(difference(&pixels(&import(&whole).unwrap()), &strip(3072, 8)) < 3);
        assert!(import(&whole[..whole.len() - 9]).unwrap_err().contains("cut short"));
    }
}

#[test]
#[ignore = "needs ../shared/inputs"]
fn outside_data_panoramas_as_phones_write_them_import_whole() {
    let [plain, trailed] = ["no-end-marker.jpg", "panorama-with-trailer.jpg"].map(|name| {
        pixels(&import(&std::fs::read(shared_data("../inputs").join(name)).unwrap()).unwrap())
    });
    assert_eq!((plain.dimensions(), difference(&plain, &trailed)), ((384, 64), 0));
}

#[test]
fn a_harmed_file_imports_or_is_refused_but_never_crashes() {
    let mut noise = 15_u64;
    for format in FORMATS.into_iter().cycle().take(100) {
        let mut bytes = encoded(ramp(), format);
        noise = noise.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let at = (noise >> 40) as usize % bytes.len().min(200);
        bytes[at] ^= 1 << ((noise >> 32) % 8);
        match import(&bytes) {
            Ok(copy) => assert!(pixels(&copy).width() > 0),
            Err(complaint) => assert!(complaint.contains("照片.txt: the "), "{complaint}"),
        }
    }
}

#[test]
fn refusals_name_the_cause() {
    let mut huge = encoded(ramp(), ImageFormat::Png);
    huge[16..24].copy_from_slice(&[0, 0, 0x75, 0x30, 0, 0, 0x27, 0x11]);
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"<html>Not found</html>", "not a picture"),
        (
            b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
            "HEIC format, which cannot be read here: export it as JPEG",
        ),
        (b"\0\0\0\x18ftypavif\0\0\0\0avifmif1", "AVIF"),
        (&huge, "30000x10001, and the limit is 300 megapixels"),
    ] {
        let complaint = import(bytes).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    let folder = TempDir::new().unwrap();
    let sparse = folder.path().join("film.png");
    std::fs::File::create(&sparse).unwrap().set_len(300_000_001).unwrap();
    assert!(import_file(folder.path(), &sparse).unwrap_err().contains("limit is 300 MB"));
    assert!(import_file(folder.path(), folder.path()).unwrap_err().contains("a folder"));
}

#[test]
fn one_bad_file_does_not_stop_the_rest_and_a_photo_is_kept_once() {
    let folder = TempDir::new().unwrap();
    let good = folder.path().join("good.png");
    ramp().save(&good).unwrap();
    let (data, good) = (folder.path().to_str().unwrap(), good.to_str().unwrap());
    let (code, copies, complaint) =
        run(&["--data-dir", data, "import", good, "absent.png", good], "");
    assert_eq!((code, copies.lines().count(), complaint.lines().count()), (2, 2, 1));
    assert_eq!(files(&folder.path().join("pictures")).len(), 2, "the photo and its label");
}

#[test]
#[ignore = "needs ../shared/data"]
fn outside_data_photos_import_or_name_their_format() {
    let mut upright = Vec::new();
    let mut seen = 0;
    for (name, bytes) in files(&shared_data("photos")) {
        let kind = name.split('/').next().unwrap();
        match kind {
            "LICENSES" | "SOURCES.md" => continue,
            "heic" | "avif" => {
                assert!(import(&bytes).unwrap_err().contains(&kind.to_uppercase()), "{name}")
            }
            "exif" => upright.push(pixels(&import(&bytes).unwrap())),
            _ => {
                let original = image::load_from_memory(&bytes).unwrap();
                let copy = pixels(
                    &import(&bytes).unwrap_or_else(|complaint| panic!("{name}: {complaint}")),
                );
                assert_eq!(copy.dimensions(), (original.width(), original.height()), "{name}");
                if !original.color().has_alpha() && !name.contains("orientation") {
                    assert!(difference(&copy, &original.into_rgb8()) < 12, "{name}");
                }
            }
        }
        seen += 1;
    }
    assert_eq!((seen, upright.len()), (188, 8));
    assert!(upright.iter().all(|copy| difference(copy, &upright[0]) < 4));
}
