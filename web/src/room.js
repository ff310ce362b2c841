// All that needs `marienbad serve --share`. The static build has another file in this one's place.

import * as live from "./room/live.js";
import * as liveCard from "./room/live-card.js";
import * as lesson from "./room/pupil.js";
import * as teacher from "./room/teacher.js";

export const VIEWS = { live, lesson, teacher };
export const showLiveCard = liveCard.show;

export function leave() {
  for (const part of [live, liveCard, lesson, teacher]) part.leave();
}
