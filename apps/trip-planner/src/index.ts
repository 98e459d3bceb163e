export { main } from './main.ts';
export { flightsTo, hotelsIn, activitiesIn } from './servers/catalog.ts';
export { findPlace } from './servers/sample-data.ts';
export { standIn } from './stand-in/model.ts';
export { startTeam, type Team } from './team.ts';
