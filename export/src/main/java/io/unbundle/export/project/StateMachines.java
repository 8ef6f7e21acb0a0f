package io.unbundle.export.project;

import static io.unbundle.export.project.ControllerGraph.list;

import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Restores the states and transitions of one layer. A build has all its states in one list, and of each nested machine
 * only its entry and exit, as selectors. The dotted paths of both tell how they nest.
 */
final class StateMachines {
    private static final int STATE_TRANSITION = 1101;
    private static final int STATE = 1102;
    private static final int MACHINE = 1107;
    private static final int TRANSITION = 1109;

    /** A destination from this number on is a selector. */
    private static final int FIRST_SELECTOR = 30_000;

    private static final int EXIT_TIME_CONDITION = 5;
    private static final int COLUMNS = 4;

    /** The fields that a state's transition has both in a build and in the editor, where the release has them. */
    private static final String TIMING = "m_TransitionDuration m_TransitionOffset m_ExitTime m_HasExitTime"
            + " m_HasFixedDuration m_InterruptionSource m_OrderedInterruption m_CanTransitionToSelf";

    final int layer;

    private final ControllerGraph graph;
    private final List<Value> states;
    private final List<Value> selectors;
    private final List<Link> stateLinks = new ArrayList<>();
    private final Map<String, Machine> machines = new LinkedHashMap<>();
    private final Machine top;

    private final class Machine {
        final String path;
        final Link link;
        final List<Mapping> childStates = new ArrayList<>();
        final List<Mapping> childMachines = new ArrayList<>();
        final List<Link> entries = new ArrayList<>();
        final List<Mapping> exitsOfChildren = new ArrayList<>();
        List<Link> behaviours = List.of();
        Link start = Link.NULL;

        Machine(String path) {
            this.path = path;
            link = graph.newLink("machine " + path);
        }

        Mapping nextPosition() {
            int count = childStates.size() + childMachines.size();
            return position(300 + 250 * (count % COLUMNS), 100 * (count / COLUMNS));
        }
    }

    StateMachines(ControllerGraph graph, Value constant, String layerName, int layer) {
        this.graph = graph;
        this.layer = layer;
        states = list(constant, "m_StateConstantArray");
        selectors = list(constant, "m_SelectorStateConstantArray");
        String topPath = selectors.isEmpty() ? layerName : pathOf(selectors.get(0));
        top = machines.computeIfAbsent(topPath, Machine::new);
        selectors.forEach(selector -> machines.computeIfAbsent(pathOf(selector), Machine::new));
        states.forEach(state -> stateLinks.add(graph.newLink("state " + pathOf(state))));
        selectors.forEach(this::addSelector);
        top.start = stateAt(constant.get("m_DefaultState").asInt());
        for (int i = 0; i < states.size(); i++) {
            addState(states.get(i), stateLinks.get(i));
        }
        List<Link> anyState = stateTransitions(list(constant, "m_AnyStateTransitionConstantArray"), topPath);
        machines.values().forEach(machine -> addMachine(machine, machine.equals(top) ? anyState : List.of()));
    }

    Link top() {
        return top.link;
    }

    /** Returns what the states play in a layer that is synchronized with this one. */
    List<Mapping> motionsOf(int motionSet) {
        return IntStream.range(0, states.size())
                .mapToObj(i -> Mapping.of("serializedVersion", 2, "m_State", stateLinks.get(i))
                        .add("m_Motion", graph.motionOf(states.get(i), motionSet)))
                .toList();
    }

    /** A selector's last transition is the one that Unity adds: to the default state, or out of the machine. */
    private void addSelector(Value selector) {
        Machine machine = machines.getOrDefault(pathOf(selector), top);
        List<Value> transitions = list(selector, "m_TransitionConstantArray");
        int own = transitions.size();
        if (own > 0
                && list(transitions.get(own - 1), "m_ConditionConstantArray").isEmpty()) {
            own--;
        }
        List<Link> links = new ArrayList<>();
        for (Value transition : transitions.subList(0, own)) {
            Mapping fields =
                    transitionOf(transition, transition.get("m_Destination").asInt());
            links.add(graph.add(
                    TRANSITION, graph.newLink("selector " + machine.path), fields.add("serializedVersion", 1)));
        }
        Machine parent = parentOf(machine.path);
        if (!selector.get("m_IsEntry").asBoolean()) {
            if (!links.isEmpty()) {
                parent.exitsOfChildren.add(Mapping.of("first", machine.link, "second", links));
            }
            return;
        }
        machine.entries.addAll(links);
        machine.behaviours = graph.behavioursOf(selector.get("m_FullPathID").asLong(), layer);
        if (own < transitions.size()) {
            machine.start = stateAt(transitions.get(own).get("m_Destination").asInt());
        }
        if (!machine.equals(top)) {
            parent.childMachines.add(Mapping.of(
                    "serializedVersion", 1, "m_StateMachine", machine.link, "m_Position", parent.nextPosition()));
        }
    }

    private void addState(Value state, Link link) {
        Machine parent = parentOf(pathOf(state));
        parent.childStates.add(
                Mapping.of("serializedVersion", 1, "m_State", link, "m_Position", parent.nextPosition()));
        // A state lists the scripts of the machines around it too.
        List<Link> behaviours = graph.behavioursOf(state.get("m_FullPathID").asLong(), layer);
        for (Machine around = parent; !around.equals(top); around = parentOf(around.path)) {
            behaviours.removeAll(around.behaviours);
        }
        behaviours.removeAll(top.behaviours);
        Mapping fields = Mapping.of("serializedVersion", 5, "m_Name", graph.name(state, "m_NameID"))
                .copy(state, "m_Speed", "m_CycleOffset")
                .add("m_Transitions", stateTransitions(list(state, "m_TransitionConstantArray"), pathOf(state)))
                .add("m_StateMachineBehaviours", behaviours)
                .copy(state, "m_IKOnFeet", "m_WriteDefaultValues", "m_Mirror")
                .add("m_Motion", graph.motionOf(state, 0), "m_Tag", graph.name(state, "m_TagID"));
        for (String driven : List.of("m_Speed", "m_Mirror", "m_CycleOffset", "m_Time")) {
            String parameter = graph.name(state, driven + "ParamID");
            fields.add(driven + "ParameterActive", !parameter.isEmpty(), driven + "Parameter", parameter);
        }
        graph.add(STATE, link, fields);
    }

    private void addMachine(Machine machine, List<Link> anyState) {
        String name = machine.equals(top) ? machine.path : machine.path.substring(machine.path.lastIndexOf('.') + 1);
        Object exits = machine.exitsOfChildren.isEmpty() ? new Mapping() : machine.exitsOfChildren;
        Mapping fields = Mapping.of("serializedVersion", 5, "m_Name", name)
                .add("m_ChildStates", machine.childStates, "m_ChildStateMachines", machine.childMachines)
                .add("m_AnyStateTransitions", anyState, "m_EntryTransitions", machine.entries)
                .add("m_StateMachineTransitions", exits, "m_StateMachineBehaviours", machine.behaviours)
                .add("m_AnyStatePosition", position(50, 20), "m_EntryPosition", position(50, 120))
                .add("m_ExitPosition", position(50, 220), "m_ParentStateMachinePosition", position(50, 320))
                .add("m_DefaultState", machine.start);
        graph.add(MACHINE, machine.link, fields);
    }

    private List<Link> stateTransitions(List<Value> transitions, String from) {
        List<Link> links = new ArrayList<>();
        for (Value transition : transitions) {
            int destination = transition.get("m_DestinationState").asInt();
            Mapping fields = transitionOf(transition, destination)
                    .add("serializedVersion", 3)
                    .copyPresent(transition::find, TIMING);
            links.add(graph.add(
                    STATE_TRANSITION, graph.newLink(from + " by " + graph.name(transition, "m_FullPathID")), fields));
        }
        return links;
    }

    private Mapping transitionOf(Value transition, int destination) {
        int index = destination - FIRST_SELECTOR;
        Optional<Value> selector =
                index >= 0 && index < selectors.size() ? Optional.of(selectors.get(index)) : Optional.empty();
        Optional<Value> entry = selector.filter(found -> found.get("m_IsEntry").asBoolean());
        List<Mapping> conditions = list(transition, "m_ConditionConstantArray").stream()
                .filter(condition -> condition.get("m_ConditionMode").asInt() != EXIT_TIME_CONDITION)
                .map(condition -> new Mapping()
                        .copy(condition, "m_ConditionMode")
                        .add("m_ConditionEvent", graph.name(condition, "m_EventID"))
                        // The misspelling is Unity's.
                        .add("m_EventTreshold", condition.get("m_EventThreshold")))
                .toList();
        Link machine = entry.map(found -> machines.getOrDefault(pathOf(found), top).link)
                .orElse(Link.NULL);
        return Mapping.of("m_Name", graph.name(transition, "m_UserID"), "m_Conditions", conditions)
                .add("m_DstStateMachine", machine, "m_DstState", stateAt(destination))
                .add("m_Solo", 0, "m_Mute", 0, "m_IsExit", selector.isPresent() && entry.isEmpty());
    }

    private Link stateAt(int index) {
        return index >= 0 && index < stateLinks.size() ? stateLinks.get(index) : Link.NULL;
    }

    private String pathOf(Value stateOrSelector) {
        return graph.name(stateOrSelector, "m_FullPathID");
    }

    private Machine parentOf(String path) {
        return machines.getOrDefault(path.substring(0, Math.max(0, path.lastIndexOf('.'))), top);
    }

    private static Mapping position(int x, int y) {
        return Mapping.inline("x", x, "y", y, "z", 0);
    }
}
