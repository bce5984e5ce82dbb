// Hands what the browser kept to each session, with a hello: at the first load, and
// whenever the connection comes back. Until the server has answered, our keys are off, and the first
// page is not shown.

import "./drags.js";
import "./grids.js";
import "./focus.js";
import "./replay.js";
import { goTo, noteDrawn, stopLeaving } from "./address.js";
import { latestNews } from "./relay.js";
import { keepView, views } from "./storage.js";
import { letKeysWork } from "./taps.js";
import { hasKeptAnything, keepThings, report } from "./things.js";

const HELLO_AGAIN_MS = 2000;

let component = null;
let hello = null; // One that the server has not answered.
let helloAgain = null;
let lostTapOn = null;
let isConnected = true;
let isOnItsWay = false; // To the page that an action has led to.

// The server was upgraded while this tab was open, and the old scripts are still listening.
if (document.documentElement.hasAttribute("data-shown")) location.reload();

export default function (drawn) {
  const isFirst = !component;
  component = drawn;
  if (!isFirst) return;
  const app = document.querySelector(".stApp");
  const watch = { attributeFilter: ["data-test-connection-state"] };
  new MutationObserver(() => connectionIs(app.dataset.testConnectionState)).observe(app, watch);
  if (hasKeptAnything()) sayHello();
  addEventListener("news", hearTheServer);
  if (latestNews()) hearTheServer();
}

function connectionIs(state) {
  if (isConnected === (state === "CONNECTED")) return;
  isConnected = !isConnected;
  stopLeaving();
  if (isConnected) sayHello();
  else lostTapOn = letKeysWork(false) ?? lostTapOn;
}

function sayHello() {
  letKeysWork(false);
  hello = { number: Date.now(), views: views(), report: report(), lost: lostTapOn };
  component.setTriggerValue("hello", hello);
}

function hearTheServer() {
  const news = latestNews();
  clearTimeout(helloAgain);
  if (hello && news.greeted !== hello.number) {
    helloAgain = setTimeout(() => component.setTriggerValue("hello", hello), HELLO_AGAIN_MS);
    return;
  }
  showThePage();
  if (!isConnected) return;
  hello = null;
  lostTapOn = null;
  noteDrawn();
  letKeysWork(true);
  if (news.topic) keepView(news.topic, news.view);
  keepThings(news);
  if (news.goTo && !isOnItsWay) goTo(news.goTo);
  isOnItsWay = Boolean(news.goTo);
}

function showThePage() {
  document.documentElement.toggleAttribute("data-shown", true);
}
