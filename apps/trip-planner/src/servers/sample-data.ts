// Sample data: the hotels, prices and climate figures are invented for this app.

export type Position = [latitude: number, longitude: number];

export interface Place {
  name: string;
  aliases: string[];
  airport: string;
  position: Position;
  /** Months count from 0. Fares and rooms cost most in `peakMonth`. */
  peakMonth: number;
  warmestMonth: number;
  wettestMonth: number;
  highsCelsius: [coldest: number, warmest: number];
  rainyDays: [driest: number, wettest: number];
  mealsPerDay: number;
  hotels: [name: string, nightly: number][];
  /** Best first. */
  activities: [name: string, price: number, setting: 'outdoor' | 'indoor'][];
}

export const AIRPORTS: Record<string, Position> = {
  SFO: [37.6, -122.4],
  LAX: [33.9, -118.4],
  SEA: [47.4, -122.3],
  DEN: [39.9, -104.7],
  ORD: [42, -87.9],
  ATL: [33.6, -84.4],
  JFK: [40.6, -73.8],
  BOS: [42.4, -71],
};

const PLACES: Place[] = [
  {
    name: 'Hawaii',
    aliases: ['honolulu', 'oahu', 'waikiki', "hawai'i"],
    airport: 'HNL',
    position: [21.3, -157.9],
    peakMonth: 6,
    warmestMonth: 7,
    wettestMonth: 11,
    highsCelsius: [27, 32],
    rainyDays: [4, 11],
    mealsPerDay: 65,
    hotels: [
      ['Banyan Guesthouse', 110],
      ['Trade Winds Hotel', 230],
      ['Coral Crown Resort', 460],
    ],
    activities: [
      ['Snorkel at Hanauma Bay', 45, 'outdoor'],
      ['Hike Diamond Head', 10, 'outdoor'],
      ['Luau on the west shore', 150, 'outdoor'],
      ['Surf lesson at Waikiki', 95, 'outdoor'],
      ['Bishop Museum', 35, 'indoor'],
      ['North Shore beaches', 0, 'outdoor'],
      ['Iolani Palace', 28, 'indoor'],
      ['Walk to Manoa Falls', 0, 'outdoor'],
    ],
  },
  {
    name: 'Maui',
    aliases: ['kahului'],
    airport: 'OGG',
    position: [20.9, -156.4],
    peakMonth: 6,
    warmestMonth: 7,
    wettestMonth: 0,
    highsCelsius: [27, 31],
    rainyDays: [3, 10],
    mealsPerDay: 75,
    hotels: [
      ['Upcountry Cottages', 140],
      ['Kihei Sands Inn', 270],
      ['Wailea Palms Resort', 580],
    ],
    activities: [
      ['Sunrise on Haleakala', 30, 'outdoor'],
      ['Drive the road to Hana', 80, 'outdoor'],
      ['Snorkel at Molokini', 140, 'outdoor'],
      ['Maui Ocean Center', 50, 'indoor'],
      ['Makena Beach', 0, 'outdoor'],
    ],
  },
  {
    name: 'Tokyo',
    aliases: ['japan'],
    airport: 'HND',
    position: [35.5, 139.8],
    peakMonth: 3,
    warmestMonth: 7,
    wettestMonth: 5,
    highsCelsius: [10, 31],
    rainyDays: [4, 13],
    mealsPerDay: 45,
    hotels: [
      ['Asakusa Pod House', 55],
      ['Kanda Station Hotel', 140],
      ['Garden Tower Tokyo', 420],
    ],
    activities: [
      ['Senso-ji and old Asakusa', 0, 'outdoor'],
      ['Food tour of Tsukiji', 90, 'outdoor'],
      ['Day trip to Mount Fuji', 120, 'outdoor'],
      ['Tokyo National Museum', 8, 'indoor'],
      ['Tea ceremony', 40, 'indoor'],
      ['Meiji Shrine and Harajuku', 0, 'outdoor'],
    ],
  },
  {
    name: 'Paris',
    aliases: ['france'],
    airport: 'CDG',
    position: [49, 2.5],
    peakMonth: 6,
    warmestMonth: 6,
    wettestMonth: 11,
    highsCelsius: [8, 26],
    rainyDays: [7, 12],
    mealsPerDay: 70,
    hotels: [
      ['Auberge du Canal', 85],
      ['Hôtel des Tilleuls', 200],
      ['Palais Rive Gauche', 520],
    ],
    activities: [
      ['The Louvre', 25, 'indoor'],
      ['Up the Eiffel Tower', 38, 'outdoor'],
      ['Day trip to Versailles', 75, 'outdoor'],
      ['Walk through Montmartre', 0, 'outdoor'],
      ["Musée d'Orsay", 18, 'indoor'],
      ['Pastry class', 110, 'indoor'],
    ],
  },
  {
    name: 'Lisbon',
    aliases: ['portugal', 'lisboa'],
    airport: 'LIS',
    position: [38.8, -9.1],
    peakMonth: 7,
    warmestMonth: 7,
    wettestMonth: 11,
    highsCelsius: [15, 29],
    rainyDays: [1, 12],
    mealsPerDay: 40,
    hotels: [
      ['Pensão do Miradouro', 55],
      ['Hotel Azulejo', 130],
      ['Palácio do Rio', 330],
    ],
    activities: [
      ['Day trip to Sintra', 60, 'outdoor'],
      ['Alfama on foot', 0, 'outdoor'],
      ['Fado evening', 50, 'indoor'],
      ['Belém and its monastery', 20, 'outdoor'],
      ['The Oceanarium', 27, 'indoor'],
    ],
  },
  {
    name: 'Cancun',
    aliases: ['mexico', 'cancún'],
    airport: 'CUN',
    position: [21, -86.9],
    peakMonth: 1,
    warmestMonth: 7,
    wettestMonth: 8,
    highsCelsius: [28, 33],
    rainyDays: [3, 14],
    mealsPerDay: 40,
    hotels: [
      ['Posada Ceiba', 50],
      ['Hotel Laguna Azul', 150],
      ['Gran Arrecife Resort', 390],
    ],
    activities: [
      ['Day trip to Chichén Itzá', 95, 'outdoor'],
      ['Swim in a cenote', 30, 'outdoor'],
      ['Ferry to Isla Mujeres', 32, 'outdoor'],
      ['Maya Museum', 6, 'indoor'],
      ['Playa Delfines', 0, 'outdoor'],
    ],
  },
];

export const PLACE_NAMES: string[] = PLACES.map(({ name }) => name);

/** The places that a text names, the narrowest last: "Maui, Hawaii" means Maui. */
export function placesIn(text: string): Place[] {
  const words = ` ${text.toLowerCase().replaceAll(/[^\p{L}']+/gu, ' ')} `;
  return PLACES.filter((place) =>
    [place.name.toLowerCase(), ...place.aliases].some((alias) => words.includes(` ${alias} `)),
  );
}

export function findPlace(name: string): Place {
  const place = placesIn(name).at(-1);
  if (!place) throw new Error(`The sample data has no place called "${name}".`);
  return place;
}

/** From 0 to 1 and back over the year, with its top in `peak`. */
export function nearness(month: number, peak: number): number {
  return (1 + Math.cos(((month - peak) * Math.PI) / 6)) / 2;
}
