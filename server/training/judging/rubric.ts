export const RUBRIC = `HOW TO MARK

Each article below is followed by lettered headlines from several origins, in random order. Mark each headline on its
own merits. All are in lower case with no closing full stop: do not mark them down for that. A long article is shown
in part, and "…" stands where text is left out.

1. Grammar, 1 to 5. Does it read as a complete, natural English title? Noun phrases, questions and the clipped style of
   news headlines all can.
   5 flawless; 4 slightly stiff; 3 awkward, or a word is missing; 2 broken or cut off; 1 a heap of words.
2. Informativeness, 1 to 5. Does it tell what this article is mainly about?
   5 the main point; 4 the main subject, clearly; 3 a vague label, or only part of it; 2 a side detail; 1 nothing.
3. Unfaithful, y or n. Does it state or imply something that the article does not?
4. Usable, y or n. Would a careful author publish it as it stands? This needs grammar and informativeness of at least 4,
   and n for unfaithful. Those marks alone do not make it usable.

Answer with one line for each article and nothing else: its number, then each letter with its four marks in that order.

12 a:54ny b:32nn c:45yn

Here headline a of article 12 has grammar 5 and informativeness 4, is not unfaithful, and is usable.
`;
