// Random kernels that count their own operations, the slow way, and hand the sums back as their result.
#pragma once

#include <QByteArray>
#include <random>

namespace queuescope::test {

/// Its work items add up their floating-point operations in out[0], and give their results after that.
class GeneratedKernel {
public:
    explicit GeneratedKernel(unsigned seed) : m_random(seed), m_name("k" + QByteArray::number(seed)) {}

    QByteArray text()
    {
        const QByteArray helper = "float " + m_name +
                                  "_helper(float x, int v, int* ops, __global const float* in)\n{\n" +
                                  block(2, false, "return x;") + "return x;\n}\n";
        m_mayCall = true;
        const QByteArray leave = "{ atomic_add((__global int*)out, *ops); out[1 + get_global_id(0)] = x; return; }";
        return helper + "__kernel void " + m_name +
               "(__global float* out, __global const float* in, int n)\n{\nint own = 0, *ops = &own, v = "
               "get_global_id(0);\nfloat x = v;\n" +
               block(4, false, leave) + leave + "\n}\n";
    }

private:
    unsigned below(unsigned limit) { return static_cast<unsigned>(m_random() % limit); }
    QByteArray number(unsigned limit) { return QByteArray::number(below(limit)); }

    QByteArray condition(int depth)
    {
        switch (depth <= 0 ? 0 : below(4)) {
        case 1: return '(' + condition(depth - 1) + " && " + condition(depth - 1) + ')';
        case 2: return condition(depth - 1) + " || " + condition(depth - 1);
        case 3: return '(' + expression(depth - 1) + ") > 2";
        default: return "((v = (v * 5 + 3) % 61) & 3) <= " + number(3);
        }
    }

    /// Only one operand has effects, so that their order does not matter.
    QByteArray expression(int depth)
    {
        switch (depth <= 0 ? 0 : below(6)) {
        case 1: return "(" + condition(depth - 1) + " ? " + expression(depth - 1) + " : " + expression(depth - 1) + ')';
        case 2: return "(++*ops, HALVE(" + expression(depth - 1) + "))";
        case 3: return "(*ops += 2, fma(" + expression(depth - 1) + ", 0.25f, in[1]))";
        case 4: return m_mayCall ? m_name + "_helper(x, v, ops, in)" : "x";
        default: return "(++*ops, x - in[" + number(9) + "])";
        }
    }

    QByteArray statement(int depth, bool isInLoop, const QByteArray& leave)
    {
        const QByteArray index = "i" + QByteArray::number(++m_names);
        const auto inner = [&](bool loops) {
            return below(2) == 0 ? "{\n" + block(depth - 1, loops, leave) + "}\n"
                                 : '\n' + statement(depth - 1, loops, leave);
        };
        switch (depth <= 0 ? 0 : below(11)) {
        case 1: return "if (" + condition(2) + ')' + inner(isInLoop);
        case 2: return "if (" + condition(1) + ") {" + inner(isInLoop) + "} else " + inner(isInLoop);
        case 3:
            return "for (int " + index + " = v % 4; " + index + " < 4; ++" + index + ", x = " + expression(1) + ')' +
                   inner(true);
        case 4:
            return "{ int " + index + " = 3; while (" + index + "-- && (" + condition(1) + "))" + inner(true) + "}\n";
        case 5: return "{ int " + index + " = 0; do " + inner(true) + "while (++" + index + " < v % 3); }\n";
        case 6:
            return "switch (v % 5) { case 0: " + inner(isInLoop) + "case 1: case 3: " + inner(isInLoop) + "break;\n" +
                   (below(2) == 0 ? "default: " : "case 4: ") + inner(isInLoop) + "}\n";
        case 7:
            return "if (" + condition(0) + ") " +
                   (isInLoop ? QByteArray(below(2) == 0 ? "break;" : "continue;") : leave) + '\n';
        case 8: return "{ if (" + condition(0) + ") goto " + index + ';' + inner(isInLoop) + index + ":; }\n";
        default: return "x = " + expression(3) + ";\n";
        }
    }

    QByteArray block(int depth, bool isInLoop, const QByteArray& leave)
    {
        QByteArray statements;
        for (unsigned count = 2 + below(3); count > 0; --count)
            statements += statement(depth, isInLoop, leave);
        return statements;
    }

    std::mt19937 m_random;
    QByteArray m_name;
    int m_names = 0;
    bool m_mayCall = false;
};

constexpr const char* generatedPreamble = "#pragma OPENCL FP_CONTRACT OFF\n#define HALVE(value) ((value) * 0.5f)\n";

} // namespace queuescope::test
