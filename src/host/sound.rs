//! The sounds, synthesised: wooden knocks and soft bells on a pentatonic scale.

use std::f32::consts::TAU;

use huarong_view::platform::Cue;

/// A note's start in seconds, its pitch in hertz, the seconds that it takes to fade to a third, and its loudness.
type Note = (f32, f32, f32, f32);

const FIND: [Note; 6] = [
    (0.0, 880.0, 0.06, 0.16),
    (0.07, 1318.5, 0.09, 0.16),
    (0.14, 1480.0, 0.08, 0.14),
    (0.2, 1760.0, 0.08, 0.13),
    (0.26, 1975.5, 0.08, 0.12),
    (0.32, 2349.3, 0.14, 0.12),
];

fn notes(cue: Cue) -> &'static [Note] {
    match cue {
        Cue::Slide => &[(0.0, 520.0, 0.009, 0.16), (0.0, 1370.0, 0.004, 0.06)],
        Cue::Snap => &[(0.0, 780.0, 0.008, 0.2), (0.035, 1175.0, 0.022, 0.2)],
        // A combo climbs the scale, a note further with each find.
        Cue::Find(combo) => &FIND[..FIND.len().min(usize::from(combo) + 1)],
        Cue::Tick => &[(0.0, 1760.0, 0.006, 0.14), (0.0, 440.0, 0.012, 0.1)],
        Cue::Miss => &[(0.0, 220.0, 0.04, 0.2), (0.08, 185.0, 0.05, 0.2)],
        Cue::Win => &[
            (0.0, 587.3, 0.12, 0.16),
            (0.1, 740.0, 0.12, 0.16),
            (0.2, 880.0, 0.14, 0.16),
            (0.32, 1174.7, 0.2, 0.18),
        ],
    }
}

/// The sound of `cue` in one channel, at `rate` samples a second.
pub fn samples(cue: Cue, rate: u32) -> Vec<i16> {
    let length =
        notes(cue).iter().map(|&(start, _, fade, _)| start + 6.0 * fade).fold(0.0, f32::max);
    let sample = |index: u32| {
        let voice = |&(start, pitch, fade, loudness): &Note| {
            let age = (index as f32 / rate as f32 - start).max(0.0);
            let partial =
                |times: f32| (TAU * pitch * times * age).sin() * (-age * times / fade).exp();
            // The millisecond of rise keeps the start from clicking.
            loudness * (age * 1000.0).min(1.0) * (partial(1.0) + 0.25 * partial(3.0))
        };
        (notes(cue).iter().map(voice).sum::<f32>() * f32::from(i16::MAX)) as i16
    };
    (0..(length * rate as f32) as u32).map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_short_audible_unclipped_and_ends_in_silence() {
        let finds = (1..=5).map(Cue::Find);
        for cue in finds.chain([Cue::Slide, Cue::Snap, Cue::Miss, Cue::Tick, Cue::Win]) {
            let samples = samples(cue, 48_000);
            let peak = |part: &[i16]| part.iter().map(|it| it.unsigned_abs()).max().unwrap();
            assert!(samples.len() < 2 * 48_000, "{cue:?}");
            assert!((3000..16_000).contains(&peak(&samples)), "{cue:?}");
            assert!(peak(&samples[samples.len() - 100..]) < 40, "{cue:?}");
        }
    }

    #[test]
    fn each_step_of_a_combo_ends_on_a_higher_note() {
        let tops: Vec<_> = (1..=5).map(|combo| notes(Cue::Find(combo)).last().unwrap().1).collect();
        assert!(tops.is_sorted_by(|lower, higher| lower < higher));
    }
}
