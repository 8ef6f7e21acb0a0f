package io.unbundle.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Problem;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class JUnitXmlTest {
    @Test
    void everyOutcomeIsWrittenAndNamesStayText(@TempDir Path folder) throws Exception {
        String name = "<a b=\"c\">&]]> 世界😀\0\n\uFFFF\uD800";
        Finding finding = new Finding(Rule.CRC, name, name, name, 0, "", 0, 0);
        Path file = folder.resolve("reports/junit.xml");
        new CheckResult(
                        List.of(Rule.CRC, Rule.CYCLE),
                        List.of(finding),
                        List.of(new Finding(Rule.CRC, "known", "", "", 0, "", 0, 0)),
                        List.of(new Problem(name, "cut short")),
                        List.of(),
                        List.of(),
                        0)
                .writeJUnit(file);

        Document xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        XPath path = XPathFactory.newInstance().newXPath();
        String shown = "<a b=\"c\">&]]> 世界😀\\u0000\\u000a\\uffff\\ud800";
        assertThat(path.evaluate("//testcase[failure]/@name", xml)).isEqualTo(shown);
        assertThat(path.evaluate("//failure", xml)).isEqualTo(shown);
        assertThat(path.evaluate("//testcase[skipped]/@name", xml)).isEqualTo("known");
        assertThat(path.evaluate("//error/@message", xml)).isEqualTo("cut short");
        assertThat(path.evaluate("//testcase[not(*)]/@classname", xml)).isEqualTo("unbundle.cycle");
        assertThat(path.evaluate("//testsuite[@tests=2][@failures=1][@skipped=1][@errors=0]/@name", xml))
                .isEqualTo("unbundle.crc");
    }
}
