-- wrk ... URL -- CX CZ SIDE PICK PAUSE_MS: requests URL/cx/cz for chunks of a square, and prints JSON.
-- PICK is "random", or "once" for a scattered walk that repeats no chunk while SIDE is a power of two.
local WALK_STEP = 40503 -- odd, so that it visits all before it comes round
local PREPARED = 16384 -- formatting each request anew would measure wrk

function init(args)
    local cx, cz, side, pause = tonumber(args[1]), tonumber(args[2]), tonumber(args[3]), tonumber(args[5])
    local function chunk(index)
        local path = string.format("%s/%d/%d", wrk.path, cx + index % side, cz + math.floor(index / side))
        return wrk.format("GET", path)
    end

    local count, prepared = 0, {}
    for i = 0, PREPARED - 1 do
        prepared[i] = chunk(math.random(side * side) - 1)
    end
    function request()
        count = count + 1
        return args[4] == "once" and chunk(count * WALK_STEP % (side * side)) or prepared[count % PREPARED]
    end
    if pause > 0 then
        function delay()
            return pause
        end
    end
end

function done(summary, latency)
    local failed = summary.errors
    print(string.format(
        '{"requests": %d, "seconds": %f, "errors": %d, "timeouts": %d, "p50_ms": %f, "p99_ms": %f}',
        summary.requests, summary.duration / 1e6, failed.connect + failed.read + failed.write + failed.status,
        failed.timeout, latency:percentile(50) / 1e3, latency:percentile(99) / 1e3))
end
