"""Knowledge bases in their own formats: Wikidata entities, RDF graphs and SPARQL results."""
