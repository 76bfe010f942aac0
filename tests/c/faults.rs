//! Each fault is found on its line, and explained.

use eeny::debug::{Request, State};

use super::drive::{Fixture, Run, check_all};

#[test]
fn each_fault_has_its_line_and_its_cause() {
    check_all(&Fixture::faulty(), |fixture| {
        let line = 1 + fixture.source.lines().position(|line| line.ends_with("// here")).unwrap();
        let (run, mut says) = (fixture.run(), fixture.notes("says").peekable());
        let (verdict, is_faulty) = (run.verdict(), matches!(run.state, State::Faulty(..)));
        let is_explained = says.peek().is_some() && says.all(|words| verdict.contains(words));
        let is_right = is_faulty && is_explained && verdict.starts_with(&format!("Line {line}: "));
        is_right.then_some(()).ok_or(format!("line {line} is at fault, but: {verdict}"))
    });
}

#[test]
fn output_up_to_a_fault_is_kept() {
    let run = Run::piped("int main() { int *p = 0; printf(\"so far\"); return *p; }", "");
    assert_eq!((run.text().as_str(), run.findings().len()), ("so far", 1));
}

#[test]
fn perror_needs_no_label() {
    let run = Run::piped(r#"int main() { perror("list"); perror(""); perror(NULL); }"#, "");
    assert_eq!(
        (&run.errors[..], run.findings().len()),
        (&b"list: Success\nSuccess\nSuccess\n"[..], 0)
    );
}

#[test]
fn lines_are_hers_through_includes_macros_and_splices() {
    let source = "#include <stdio.h>\r\n#define GET(p) \\\r\n  (*(p))\r\n/* two\r\nlines */ int main() {\r\nint *p = NULL;\r\nreturn GET(p); }";
    assert!(Run::piped(source, "").verdict().starts_with("Line 7: follows"));
}

#[test]
fn leaks_on_two_lines_are_both_named() {
    let source = "int main() {\nchar *p = malloc(1);\np = malloc(2);\nreturn 0;\n}";
    let run = Run::piped(source, "");
    assert_eq!(Vec::from_iter(run.findings().iter().map(|finding| finding.line)), [3, 4]);
    assert!(run.verdict().contains("2 blocks"), "{}", run.verdict());
}

#[test]
fn what_a_global_still_holds_is_mentioned_but_is_no_fault() {
    let run = Run::piped("char *p; int main() { p = malloc(1); return 3; }", "");
    assert!(matches!(run.state, State::Clean(notes) if notes.len() == 2));
}

#[test]
fn a_program_waits_for_more_input_and_loses_none() {
    let source = "int main() { int a, b; printf(\"? \");\nscanf(\"%d %d\", &a, &b);\nprintf(\"%d \", a + b);\nwhile (getchar() != -1) a++; printf(\"%d\", a); }";
    let mut run = Run::start(source, "2");
    assert_eq!((run.text().as_str(), &run.state), ("? ", &State::Waiting(2)));
    run.send(Request::Type("3 x".into()));
    assert_eq!((run.text().as_str(), &run.state), ("? 5 ", &State::Waiting(4)));
    run.send(Request::EndInput);
    assert_eq!((run.text().as_str(), &run.state), ("? 5 5", &State::Clean(Vec::new())));
}

#[test]
fn memory_stack_and_output_have_limits() {
    for (body, says) in [
        ("malloc(64000001);", "more than 64 MB"),
        ("calloc(1L << 40, 1L << 40);", "more than 64 MB"),
        ("for (;;) malloc(900000);", "Look for a loop that allocates"),
        ("int n = -1; malloc(n * sizeof(int));", "negative amount"),
        ("int big[3000000]; big[0] = 1;", "the whole stack has 8 MB"),
        ("static char a[40000000], b[40000000];", "more than 64 MB"),
        ("for (int i = 0; i < 99; i++) printf(\"%99999d\", i);", "passes 1 MB"),
    ] {
        let run = Run::piped(&format!("int main() {{ {body} }}"), "");
        assert!(
            run.verdict().contains(says) && run.output.len() <= 1_000_000,
            "{body}: {}",
            run.verdict()
        );
    }
}
