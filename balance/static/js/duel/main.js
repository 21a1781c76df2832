import { startRoom } from "../room.js";
import { playTable } from "./play.js";
import { setupTable } from "./setup.js";

startRoom({ "duel-setup": setupTable, "duel-play": playTable });
