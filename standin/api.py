"""What Discord does with each request that reaches it."""

import time
from collections.abc import Callable

from standin import payloads
from standin.world import EPHEMERAL, Answer, Exchange, Json, Message, Place, Refused, Request, Write, new_id

TOKEN_SECONDS = 15 * 60
FOLLOW_UPS_WITHOUT_THE_BOT = 5


class Api:
    def __init__(self) -> None:
        self.portal: Json = dict(payloads.APPLICATION)
        """The application, as it is set up in the Developer Portal."""
        self.commands: list[Json] = []
        self.syncs = 0
        self.emojis: list[Json] = list(payloads.EMOJIS)
        """Clear it to have the bot upload them."""
        self.messages: dict[int, Message] = {}
        self.writes: list[Write] = []
        self.on_change: Callable[[Message], None] = lambda message: None
        self.token_seconds: float = TOKEN_SECONDS
        self.exchanges: dict[int, Exchange] = {}
        self.channels_without_the_bot: set[int] = set()
        self.threads: list[Json] = []
        self.thread_lines: set[int] = set()
        """The ids of Discord's own "started a thread" messages."""
        self.may_manage_threads = False
        self._by_nonce: dict[str, Message] = {}

    def log_in(self, request: Request) -> Json:
        return payloads.BOT_USER

    def application(self, request: Request) -> Json:
        return self.portal

    def list_emojis(self, request: Request) -> Json:
        return {"items": self.emojis}

    def add_emoji(self, request: Request) -> Json:
        if any(emoji["name"] == request.body["name"] for emoji in self.emojis):
            raise _error(400, 50035, "Invalid Form Body")
        self.emojis.append({"id": str(new_id()), "name": request.body["name"]})
        return self.emojis[-1]

    def list_commands(self, request: Request) -> list[Json]:
        return self.commands

    def sync(self, request: Request) -> list[Json]:
        if any(each["type"] == payloads.ENTRY_POINT["type"] for each in self.commands):
            raise _error(
                400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation."
            )
        self.commands = [payloads.command(each, number) for number, each in enumerate(request.body)]
        self.syncs += 1
        return self.commands

    def first_answer(self, request: Request) -> Json:
        exchange = self.exchanges[request.major_id]
        if exchange.has_failed:
            raise _error(404, 10062, "Unknown interaction")
        if exchange.answered.done():
            raise _error(400, 40060, "Interaction has already been acknowledged.")
        kind, data = Answer(request.body["type"]), request.body.get("data") or {}
        if kind in (Answer.MESSAGE, Answer.THINKING):
            exchange.message = self._create_for(exchange, data)
        message = exchange.message
        assert message is not None
        exchange.settle(kind)
        self._hand_over(message, exchange)
        answer = payloads.callback(exchange, message, kind)
        if kind in (Answer.MESSAGE, Answer.UPDATE):
            return answer | {"resource": {"type": kind, "message": self._write(request, message, data)}}
        self.writes.append(Write(time.monotonic(), None, False, request.size))
        return answer

    def follow_up(self, request: Request) -> Json:
        exchange = self._owner_of_token(request)
        message = exchange.message
        # A follow-up fills in a deferral that is still empty, and is as public as that was.
        if message is None or message.is_filled:
            if not exchange.person.place.has_bot and len(exchange.followups) >= FOLLOW_UPS_WITHOUT_THE_BOT:
                raise _error(400, 40094, "Maximum number of follow up messages for this interaction reached")
            message = self._create_for(exchange, request.body)
        exchange.followups.append(message)
        self._hand_over(message, exchange)
        return self._write(request, message, request.body)

    def change_with_token(self, request: Request) -> Json | None:
        exchange = self._owner_of_token(request)
        own = [each.id for each in (exchange.message, *exchange.followups) if each]
        return self._change(
            request, self.messages.get(request.message_id) if request.message_id in own else None
        )

    def post(self, request: Request) -> Json:
        self._check_access(request)
        if earlier := self._by_nonce.get(request.body.get("nonce")):
            return payloads.message(earlier)
        message = Message(request.major_id, {})
        self.messages[message.id] = message
        if request.body.get("enforce_nonce"):
            self._by_nonce[request.body["nonce"]] = message
        return self._write(request, message, request.body)

    def open_thread(self, request: Request) -> Json:
        self._check_access(request)
        self.threads.append(payloads.thread(new_id(), request.major_id, request.body))
        self.thread_lines.add(int(self.threads[-1]["id"]))
        return self.threads[-1]

    def change_thread(self, request: Request) -> Json:
        thread = next((each for each in self.threads if each["id"] == str(request.major_id)), None)
        if thread is None:
            raise _error(404, 10003, "Unknown Channel")
        if request.method == "PATCH":
            thread["thread_metadata"] |= request.body
        elif self.may_manage_threads:
            self.threads.remove(thread)
            for message in [each for each in self.messages.values() if each.channel_id == request.major_id]:
                del self.messages[message.id]
        else:
            raise _error(403, 50013, "Missing Permissions")
        return thread

    def change_in_channel(self, request: Request) -> Json | None:
        self._check_access(request)
        if request.method == "DELETE" and request.message_id in self.thread_lines:
            self.thread_lines.remove(request.message_id)
            return None
        message = self.messages.get(request.message_id or 0)
        return self._change(request, None if message is None or message.is_private else message)

    def _change(self, request: Request, message: Message | None) -> Json | None:
        if message is None:
            raise _error(404, 10008, "Unknown Message")
        if request.method == "GET":
            return payloads.message(message)
        if request.method == "DELETE":
            self._write(request, self.messages.pop(message.id), {})
            return None
        return self._write(request, message, request.body)

    def _check_access(self, request: Request) -> None:
        if request.major_id in self.channels_without_the_bot:
            raise _error(403, 50001, "Missing Access")

    def _owner_of_token(self, request: Request) -> Exchange:
        exchange = self.exchanges[request.major_id]
        if exchange.has_failed or not exchange.answered.done():
            raise _error(404, 10015, "Unknown Webhook")
        if time.monotonic() - exchange.sent_at > self.token_seconds:
            raise _error(401, 50027, "Invalid Webhook Token")
        return exchange

    def _hand_over(self, message: Message, exchange: Exchange) -> None:
        message.token_from = max(message.token_from, exchange.sent_at)

    def _create_for(self, exchange: Exchange, body: Json) -> Message:
        person = exchange.person
        is_private = bool(body.get("flags", 0) & EPHEMERAL) or person.place is Place.STRICT_SERVER
        message = Message(person.channel_id, {}, is_private, asked_by=person)
        self.messages[message.id] = message
        return message

    def _write(self, request: Request, message: Message, body: Json) -> Json:
        message.body |= body
        self.writes.append(Write(time.monotonic(), message.id, request.route == "channel", request.size))
        self.on_change(message)
        return payloads.message(message)


def _error(status: int, code: int, text: str) -> Refused:
    return Refused(status, {"code": code, "message": text})
