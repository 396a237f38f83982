package io.mda.biology.ontology;

import io.mda.api.InputException;
import io.mda.tables.Packing;
import io.mda.tables.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams MeSH descriptor XML. It reads no DTD, so it loads nothing from outside the file and expands no entity. */
final class MeshXml {
    private static final int DEEPEST = 100;
    private static final int LONGEST = 10_000;

    private final Path file;
    private final XMLStreamReader xml;
    private final MeshTree tree;
    private final Deque<String> open = new ArrayDeque<>();
    private String id = "";
    private String heading = "";
    private boolean preferredConcept;

    private MeshXml(Path file, XMLStreamReader xml) {
        this.file = file;
        this.xml = xml;
        this.tree = new MeshTree(file);
    }

    static MeshTree read(Path file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Recent JDKs count each &amp; against these limits, which a whole MeSH release passes.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        try (InputStream bytes = TextFiles.bytes(file)) {
            return new MeshXml(file, factory.createXMLStreamReader(bytes)).records();
        } catch (IOException e) {
            throw Packing.fault(file, e);
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof IOException cause) {
                throw Packing.fault(file, cause);
            }
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
            throw InputException.at(file, line, "the XML is cut short or malformed, or uses an entity: " + cause);
        }
    }

    private MeshTree records() throws XMLStreamException {
        while (xml.hasNext()) {
            int event = next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                start(xml.getLocalName());
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open.pop();
            }
        }
        return tree;
    }

    private int next() throws XMLStreamException {
        int event = xml.next();
        if (event == XMLStreamConstants.ENTITY_REFERENCE) {
            throw fault("the entity &" + xml.getLocalName() + "; is not loaded. Write its text in its place.");
        }
        return event;
    }

    private void start(String element) throws XMLStreamException {
        String path = open.isEmpty() ? element : open.element() + "/" + element;
        if (open.isEmpty() && !element.equals("DescriptorRecordSet")) {
            throw fault(
                    "the XML holds <" + element
                            + ">, not MeSH's <DescriptorRecordSet>. OWL files are not read: download the ontology's .obo file instead.");
        }
        if (open.size() > DEEPEST) {
            throw fault("elements are nested deeper than the limit of " + DEEPEST + ".");
        }
        switch (path.substring(Math.min(path.length(), "DescriptorRecordSet/".length()))) {
            case "DescriptorRecord/DescriptorUI" -> {
                heading = "";
                id = text();
            }
            case "DescriptorRecord/DescriptorName/String" -> {
                heading = text();
                tree.entryTerm(heading, id, true);
            }
            case "DescriptorRecord/TreeNumberList/TreeNumber" -> tree.place(named(), text(), line());
            case "DescriptorRecord/ConceptList/Concept" -> {
                preferredConcept = !"N".equals(xml.getAttributeValue(null, "PreferredConceptYN"));
                open.push(path);
            }
            case "DescriptorRecord/ConceptList/Concept/TermList/Term/String" ->
                tree.entryTerm(named(), text(), preferredConcept);
            default -> open.push(path);
        }
    }

    private String named() {
        if (heading.isEmpty()) {
            throw fault("the descriptor has no <DescriptorName>.");
        }
        return heading;
    }

    /** Reads an element's text, and its end tag. */
    private String text() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT || text.length() > LONGEST) {
                throw fault("expected a name or a tree number as plain text, of at most 10,000 characters.");
            }
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getText());
            }
        }
        return text.toString().strip();
    }

    private int line() {
        return xml.getLocation().getLineNumber();
    }

    private InputException fault(String message) {
        return InputException.at(file, line(), message);
    }
}
