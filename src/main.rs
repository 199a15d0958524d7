fn main() -> std::process::ExitCode {
    huarong::run()
}
