import { startRoom } from "../room.js";
import { playTable } from "./play.js";

startRoom({ "coop-play": playTable });
