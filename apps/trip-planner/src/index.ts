export { main } from './main.ts';
export { standIn } from './stand-in/model.ts';
export { startTeam, type Team } from './team.ts';
