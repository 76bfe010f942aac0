//! Any moment of a run can be seen, in any order, with her nodes as they are.

use eeny::debug::{Goal, Health, Shape, Snapshot, State, Target};

use super::drive::{Fixture, Run};

fn josephus(input: &str) -> Run {
    Run::piped(include_str!("../fixtures/c/correct/josephus-assignment.c"), input)
}

/// Such as `(1 2 3) [4!]`: a ring, and a row with a freed node. A lost node has a `?`.
fn sketch(snapshot: &Snapshot) -> String {
    let chains = snapshot.chains.iter().map(|chain| {
        let labels = chain.nodes.iter().map(|(_, node)| match node.health {
            Health::Live => node.label.clone(),
            Health::Freed => format!("{}!", node.label),
            Health::Lost => format!("{}?", node.label),
        });
        let labels = Vec::from_iter(labels).join(" ");
        if chain.shape == Shape::Ring { format!("({labels})") } else { format!("[{labels}]") }
    });
    Vec::from_iter(chains).join(" ")
}

fn sketches(run: &mut Run) -> Vec<String> {
    let mut all =
        Vec::from_iter((0..=run.clock.writes).map(|write| sketch(&run.show(Goal::Write(write)))));
    all.dedup();
    all
}

#[test]
fn a_ring_keeps_its_shape_while_it_is_built_reversed_and_emptied() {
    let seen = sketches(&mut josephus("4 2"));
    let expected = ["(4)", "(4 3 2 1)", "(4 1 2 3)", "(4 1 2! 3)", "(4 1 3)", "(1!)"];
    let mut rest = seen.iter();
    assert!(expected.iter().all(|sketch| rest.any(|seen| seen == sketch)), "{seen:#?}");
    let mut from_whole = seen.iter().skip_while(|sketch| *sketch != "(4 3 2 1)");
    assert!(
        from_whole.all(|sketch| sketch.starts_with('(') && sketch.matches(')').count() == 1),
        "{seen:#?}"
    );
}

#[test]
fn any_struct_that_points_to_its_own_type_is_a_node() {
    let source = "struct kid { struct kid *anterior, *siguiente; int age; char name[8]; };
        struct team { struct kid *first; };
        int main() {
            struct kid a = {0, 0, 7, \"Ana\"}, *b = calloc(1, sizeof *b);
            struct team *team = malloc(sizeof *team);
            strcpy(b->name, \"Ben\");
            b->siguiente = &a;
            team->first = b;
            abort();
        }";
    let end = Run::piped(source, "").show(Goal::End);
    assert_eq!(sketch(&end), "[Ben Ana]");
    let ben = &end.chains[0].nodes[0].1;
    assert_eq!(Vec::from_iter(ben.links.iter().map(|link| &link.name)), ["siguiente", "anterior"]);
    let to_ben =
        end.variables.iter().filter(|variable| variable.target == Some(Target::Node(ben.address)));
    assert_eq!(Vec::from_iter(to_ben.map(|variable| &variable.name)), ["b", "team->first"]);
}

#[test]
fn a_fault_opens_on_its_line_with_the_freed_or_lost_node() {
    for (name, expected) in [
        ("next-after-free", "[1! 2]"),
        ("leak-tail", "[1!] [2? 3?]"),
        ("leak-unlinked", "[1 3] [2?]"),
        ("leak-ring", "(3? 1? 2?)"),
    ] {
        let mut run = Fixture::faulty().iter().find(|fixture| fixture.name == name).unwrap().run();
        let State::Faulty(findings, step) = run.state.clone() else { panic!("{name} is clean") };
        let moment = run.show(Goal::Step(step));
        assert_eq!((sketch(&moment).as_str(), moment.line), (expected, findings[0].line), "{name}");
    }
}

#[test]
fn a_write_says_what_it_changed() {
    let mut run = josephus("3 2");
    let is_unlink = |moment: &Snapshot| {
        moment
            .written
            .as_ref()
            .is_some_and(|written| written.code == "dead->prev->next = dead->next")
    };
    let moment =
        (1..run.clock.writes).map(|write| run.show(Goal::Write(write))).find(is_unlink).unwrap();
    let address = |label: &str| {
        moment.chains[0].nodes.iter().find(|(_, node)| node.label == label).unwrap().1.address
    };
    let written = moment.written.as_ref().unwrap();
    assert_eq!((written.field, written.old), (Some((address("1"), 0)), Target::Node(address("2"))));
    assert_eq!(
        (moment.function.as_str(), moment.printed[0]),
        ("kill", "List: 3 2 1\nAfter ordering: 1 2 3\n".len())
    );
}

#[test]
fn a_moment_is_the_same_however_it_is_reached() {
    let mut run = josephus("1500 100");
    let (steps, writes, output) = (run.clock.steps, run.clock.writes, run.output.clone());
    assert!(steps > 4 * 65_536, "there are several checkpoints");
    let goals = Vec::from_iter(
        (0..40).flat_map(|part| [Goal::Step(steps * part / 39), Goal::Write(writes * part / 39)]),
    );
    let forwards = Vec::from_iter(goals.iter().map(|&goal| run.show(goal)));
    for index in (0..goals.len()).rev().chain((0..goals.len()).map(|index| index * 37 % 80)) {
        assert_eq!(run.show(goals[index]), forwards[index], "{:?}", goals[index]);
    }
    run.send(eeny::debug::Request::GoOn);
    assert_eq!(run.output, output, "a replay prints nothing");
    assert!(forwards.iter().flat_map(|moment| &moment.chains).all(|chain| chain.nodes.len() < 150));
}
