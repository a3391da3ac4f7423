import type { Channel, Queue } from "./channel";
import { chatChannel } from "./channels/chat";
import { mailChannels } from "./channels/mail";
import { receiptChannel } from "./channels/receipt";
import { webhookChannel } from "./channels/webhook";
import { rolesOf } from "./roles";

/** The channels that are set up, besides the firm's mailboxes, which get their alerts through a role. */
export const channelsOf = (env: Env): Channel[] =>
  [chatChannel(env), receiptChannel(env), webhookChannel(env)].filter((channel) => !!channel);

export const queuesOf = (env: Env): Queue[] => [...rolesOf(env), ...mailChannels(env), ...channelsOf(env)];
