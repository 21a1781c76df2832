import { playTable } from "../duel/play.js";
import { startRoom } from "../room.js";

startRoom({ "duel-play": playTable });
