import java.io.File;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;

/** For each file, prints its number of logical axioms and then its OWL 2 DL violations. */
public class Profile {
    public static void main(String[] files) throws Exception {
        for (String file : files) {
            OWLOntology ontology =
                OWLManager.createOWLOntologyManager().loadOntologyFromOntologyDocument(new File(file));
            System.out.println("axioms " + ontology.getLogicalAxiomCount());
            for (Object violation : new OWL2DLProfile().checkOntology(ontology).getViolations()) {
                System.out.println("violation " + violation);
            }
        }
    }
}
