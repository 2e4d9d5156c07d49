import java.io.File;
import org.coode.owlapi.turtle.TurtleOntologyFormat;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.io.RDFXMLOntologyFormat;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyManager;

/** Opens the first file and saves it as RDF/XML and as Turtle, with the library of Protege. */
public class Resave {
    public static void main(String[] files) throws Exception {
        OWLOntologyManager manager = OWLManager.createOWLOntologyManager();
        OWLOntology ontology = manager.loadOntologyFromOntologyDocument(new File(files[0]));
        manager.saveOntology(ontology, new RDFXMLOntologyFormat(), IRI.create(new File(files[1])));
        manager.saveOntology(ontology, new TurtleOntologyFormat(), IRI.create(new File(files[2])));
    }
}
