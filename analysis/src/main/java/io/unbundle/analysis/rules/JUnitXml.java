package io.unbundle.analysis.rules;

import io.unbundle.error.Remedy;
import io.unbundle.export.output.Seal;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a result in the form that Jenkins and other CI servers read as test results. */
record JUnitXml(XMLStreamWriter xml) {
    static final Seal SEAL = Seal.comment("JUnit file");

    private static final String PASSED = "";
    private static final String FAILURE = "failure";
    private static final String SKIPPED = "skipped";
    private static final String ERROR = "error";

    private record Case(String name, String outcome, String message, String source) {}

    static void write(CheckResult result, OutputStream out) throws IOException {
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8")).write(result);
        } catch (XMLStreamException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void write(CheckResult result) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        start(0, "testsuites");
        xml.writeAttribute("name", "unbundle");
        for (Rule rule : result.rules()) {
            List<Case> cases = new ArrayList<>(casesOf(rule, result.findings(), FAILURE));
            cases.addAll(casesOf(rule, result.accepted(), SKIPPED));
            writeSuite(rule.toString(), cases);
        }
        writeSuite(
                "unreadable",
                result.problems().stream()
                        .map(problem -> new Case(
                                problem.location(), ERROR, problem.explain(Remedy::apiName), problem.location()))
                        .toList());
        end(0);
        xml.writeCharacters("\n");
        xml.flush();
    }

    private static List<Case> casesOf(Rule rule, List<Finding> findings, String outcome) {
        return findings.stream()
                .filter(finding -> finding.rule() == rule)
                .map(finding -> new Case(finding.title(), outcome, finding.message(), finding.source()))
                .toList();
    }

    /** Jenkins fails a job whose report has no test, so a clean rule is one test that passed. */
    private void writeSuite(String name, List<Case> found) throws XMLStreamException {
        List<Case> cases = found.isEmpty() ? List.of(new Case("none found", PASSED, "", "")) : found;
        start(1, "testsuite");
        xml.writeAttribute("name", "unbundle." + name);
        xml.writeAttribute("tests", String.valueOf(cases.size()));
        xml.writeAttribute("failures", count(cases, FAILURE));
        xml.writeAttribute("errors", count(cases, ERROR));
        xml.writeAttribute("skipped", count(cases, SKIPPED));
        for (Case each : cases) {
            start(2, "testcase");
            xml.writeAttribute("classname", "unbundle." + name);
            xml.writeAttribute("name", legal(each.name));
            if (!each.outcome.equals(PASSED)) {
                xml.writeStartElement(each.outcome);
                xml.writeAttribute("message", legal(each.message));
                xml.writeCharacters(legal(each.source));
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        end(1);
    }

    private static String count(List<Case> cases, String outcome) {
        return String.valueOf(
                cases.stream().filter(each -> each.outcome.equals(outcome)).count());
    }

    private void start(int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void end(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    /** XML 1.0 cannot hold these characters even as references, and the JDK's writer lets them through. */
    private static String legal(String text) {
        StringBuilder legal = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (Character.isISOControl(c)
                    || Character.getType(c) == Character.SURROGATE
                    || c == 0xFFFE
                    || c == 0xFFFF) {
                legal.append(String.format(Locale.ROOT, "\\u%04x", c));
            } else {
                legal.appendCodePoint(c);
            }
        });
        return legal.toString();
    }
}
