# Turns cargo-about's scan into notices.txt, which mod.rs reads. Each notice is a rule, a line for its
# subject, a line for its licence, and its text.

def rule: "=" * 79;
# A text's own rule would pass for the start of a notice.
def tidy: gsub("\r"; "") | gsub("[ \t]+\n"; "\n") | sub("\\A\n+"; "") | sub("\\s+\\z"; "") | gsub(rule; "-" * 79);
def unmarked: gsub("\\*\\*|#+ "; "");
def component: ["- \(.name) \(.version)", .repository // .homepage // empty] | join(", ");

# For a crate whose licence file cargo-about could not use: that file's lines, or else its authors.
def copyright:
    (.manifest_path | rtrimstr("Cargo.toml")) as $folder
    | [$copyrights | split("\n")[] | select(startswith($folder)) | sub("^[^:]*:\\s*"; "")] as $lines
    | ([.authors[] | sub(" *<.*"; "") | select(. != "")] | join(", ")) as $authors
    | if $lines != [] then $lines[]
      elif $authors != "" then "Copyright (c) \($authors)"
      else "Copyright (c) the contributors to \(.repository // .name)" end;
def held_by($lines): sub("Copyright (\\(c\\) )?<year> <[a-z ]+>"; $lines | unique | join("\n"));

.licenses as $all
| def text_of($id; $name): first($all[] | select(.id == $id and any(.used_by[]; .crate.name == $name)).text)
      // error("\($name) is no longer under \($id)");
  first($all[] | select(.id == "MIT" and .source_path == null).text) as $mit
| [
    { subject: "Huarong", licence: "MIT License", text: $ours,
      about: "The app, with its paintings, portraits, scenery and sounds." },
    { subject: "Slint", licence: "Slint Royalty-free License 2.0", text: ($slint | unmarked),
      about: ([.crates[].package | select(.license // "" | contains("LicenseRef-Slint")) | component] | join("\n")) },
    { subject: "Inter", licence: "SIL Open Font License 1.1", text: text_of("OFL-1.1"; "damascene-fonts-inter"),
      about: "The typeface, of which Slint holds a copy too. https://rsms.me/inter" },
    { subject: "Noto Sans CJK", licence: "SIL Open Font License 1.1",
      text: (text_of("OFL-1.1"; "damascene-fonts-inter") | sub("^[^\n]*"; "Copyright 2014-2021 Adobe (http://www.adobe.com/)")),
      about: "The Chinese typeface of the web site, cut down to the characters in use. https://github.com/notofonts/noto-cjk" },
    { subject: "Lucide", licence: "ISC License",
      text: (text_of("ISC"; "lucide-slint") | held_by(["Copyright (c) 2026 Lucide Icons and Contributors"])
          + "\n\nSome of the icons come from Feather, under this licence:\n\n"
          + ($mit | held_by(["Copyright (c) 2013-present Cole Bemis"]))),
      about: "The icons. https://lucide.dev" },
    { subject: "Twemoji", licence: "Creative Commons Attribution 4.0", text: text_of("CC-BY-4.0"; "twemoji-assets"),
      about: ("The things in Seek, which Huarong turns, scales and retouches. https://github.com/jdecked/twemoji\n\n"
          + "Copyright 2020 Twitter, Inc and other contributors. https://creativecommons.org/licenses/by/4.0/") },
    { subject: "Rust", licence: "MIT License", text: ($mit | held_by(["Copyright (c) The Rust Project Contributors"])),
      about: "The standard library. https://github.com/rust-lang/rust" }
] + ([
    $all[] | select((.id | IN("OFL-1.1", "CC-BY-4.0")) or (.id == "ISC" and [.used_by[].crate.name] == ["lucide-slint"]) | not)
    | { licence: .name, crates: [.used_by[].crate], text }
    | if .text | test("<year>") then .crates[] as $it | .crates = [$it] | .text |= held_by([$it | copyright]) else . end
]
    # Many texts differ only in their spaces.
    | group_by(.text | gsub("\\s"; ""))
    | map(.[0] + { crates: ([.[].crates[]] | unique_by([.name, .version])) })
    | map(.subject = ([.crates[].name] | unique | join(", ")) | .about = ([.crates[] | component] | join("\n")))
    | sort_by([(.subject | ascii_downcase), .licence]))
| "The licences of Huarong, and of the fonts, pictures and libraries that it is built\n"
    + "from on any system. Each library's source is at the address beside its name.\n",
  (.[] | rule, .subject, .licence, "", .about, "", (.text | tidy), "")
