export const OPENING = `The town council has approved a community orchard on the site of the old gasworks. Volunteers will plant sixty apple trees there in March, and the orchard will open to the public in June. Anyone may pick the fruit.

The orchard is the first new park in the town for thirty years. The council bought the gasworks in 2019 and spent four years cleaning the soil.`;

export const SECTION = `Volunteers need no experience to join the planting weekend. The library will lend spades and gloves to volunteers, and a local nursery will teach a short class on pruning young trees. Children can join the planting weekend with an adult.`;

export const BODY = `${OPENING}\n\n## Details\n\n${SECTION}\n`;

export const ARTICLE = `---\ntitle: Notes from Tuesday # temporary\ntags: [town]\n---\n\n${BODY}`;

export const GERMAN = `# Fahrplan

Die Fähre legt jeden Abend um zehn Uhr ab und erreicht die Insel kurz nach Mitternacht. Wer ein Fahrrad mitnehmen möchte, muss sich vorher anmelden, denn der Platz auf dem Deck ist knapp. Im Winter fährt sie nur am Wochenende, und bei Sturm bleibt sie im Hafen.
`;

export const HEADLINE_LABEL = /^(.+) \((\d+)(?:, ROUGE-1 ([01]\.\d\d))?\)$/;

/** The article once it has a suggested title, which YAML may need quoted. */
export const withTitle = (title: string, article = ARTICLE) =>
  article.replace('Notes from Tuesday', title.includes(': ') ? `"${title}"` : title);
