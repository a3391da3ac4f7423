import { routeGroup } from "./group";
import { servePage } from "./serve-page";

export const pages = routeGroup().all("*", servePage);
