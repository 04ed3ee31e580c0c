const TOWNS = ['Oslo', 'Lisbon', 'Boston', 'Sydney', 'Dublin', 'Geneva'];
const PLANS = ['ferry', 'bridge', 'library', 'stadium', 'museum', 'tunnel', 'airport', 'hospital'];

/** Short news stories in which the title's words stand, spread out, in the second sentence. */
export const STORIES = TOWNS.flatMap((town) =>
  PLANS.map((plan) => ({
    id: `${town}-${plan}`,
    source: town,
    title: `${town} council approved new ${plan}`,
    body: [
      'It had been a long and rainy week, and few people expected any news.',
      `The ${town} council, after a debate, approved a new ${plan} on Monday.`,
      `Residents of ${town} have asked the council for the ${plan} since 2019.`,
      `Work on the ${plan} will begin in the spring and should take two years.`,
    ].join(' '),
  })),
);
