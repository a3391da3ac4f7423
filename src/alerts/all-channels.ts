import type { Channel } from "./channel";
import { chatChannel } from "./channels/chat";
import { mailChannels } from "./channels/mail";
import { receiptChannel } from "./channels/receipt";
import { webhookChannel } from "./channels/webhook";

/** The channels that are set up. */
export const channelsOf = (env: Env): Channel[] =>
  [...mailChannels(env), chatChannel(env), receiptChannel(env), webhookChannel(env)].filter((channel) => !!channel);
